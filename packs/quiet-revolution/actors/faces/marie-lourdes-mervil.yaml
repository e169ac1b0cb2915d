name: Marie-Lourdes Mervil, Student Union President
type: face
img: assets/portraits/quiet-revolution/marie-lourdes-mervil.svg
system:
  strengths:
    - Activism
    - Social Media
  weakness: Poverty
  description: |
    Marie-Lourdes studies political science at Concordia and runs her union from a colour-coded binder. She
    is Haitian, precise and fierce, and she checks a figure twice before she shouts it. One message from her
    cracked phone can fill a square by nightfall. She also works nights and is two months behind with the
    rent. Her comrades can afford to be arrested; a single fine would end her degree.

    **She wants** her little brother to go to university without doing the sums first. **She says:** "Your
    estimate of the crowd is wrong, and so is your reading of the bylaw. Shall I start with the bylaw?"

    The Face of [the Student Movement](@items/factions/students).
