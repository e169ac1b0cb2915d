name: Kikuchiyo the Cruel
type: face
img: assets/portraits/neonihon/kikuchiyo.svg
system:
  strengths:
    - Banditry
    - Atrocities
  weakness: War Criminal
  description: |
    The captain of the Saika. Blackmailers raised him and seldom fed him. Then he found a pulse cannon.
    Kikuchiyo is still thin, under the implants and the stolen silk, and eats with one arm round the bowl. He
    does terrible things where they will be seen, because it saves fighting the next village. Every court has
    sentenced him.

    He uses no titles and no thanks, and will owe nothing to anyone. "Finish your rice. Then I'll tell you
    what it cost."

    The Face of [the Saika](@items/factions/saika).
