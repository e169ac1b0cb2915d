name: Marie-Lourdes Mervil, Student Union President
type: face
img: assets/portraits/quiet-revolution/marie-lourdes-mervil.svg
system:
  strengths:
    - Activism
    - Social Media
  weakness: Poverty
  description: |
    The student leader who can fill a square by dark. Marie-Lourdes comes from a Haitian family in
    Saint-Michel, studies political science at Concordia, and runs her union from a colour-coded binder. She
    checks a figure twice before she shouts it. She also works nights and is two months behind on her share of
    the rent. Her comrades can afford to be arrested; one fine would end her degree. She means her little
    brother to have it easier.

    "Point of order. Your crowd estimate is wrong, and so is your reading of the bylaw. Shall I start with the
    bylaw?"

    The Face of [the Student Movement](@items/factions/students).
