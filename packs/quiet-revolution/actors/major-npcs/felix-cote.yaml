name: Félix Côté
type: majorNpc
img: assets/portraits/quiet-revolution/felix-cote.svg
added: true
system:
  pronouns: he/him
  strengths:
    - Knows Every Back Lane
  description: |
    Samira's dishwasher, nineteen, on strike from cégep. He is [Marcel](@actors/faces/marcel-cote)'s son, and
    took the job because it annoys his father. He did his homework at the end of the bar in Le Norman, and
    knows every officer in the precinct by their drink.

    Scared, he gets mouthy. "Rye and ginger, right? Two at lunch? Cool. Put that in your notebook, genre, and
    get me a lawyer."
