name: Kikuchiyo the Cruel
type: face
img: assets/portraits/neonihon/kikuchiyo.svg
system:
  strengths:
    - Banditry
    - Atrocities
  weakness: War Criminal
  description: |
    Blackmailers raised him and seldom fed him. Then he found a pulse cannon, and he has not been refused
    anything since. Kikuchiyo is still thin, under the implants and the stolen silk, and he feasts as if
    the plate might be snatched. He does terrible things on purpose, where they will be seen, because it
    saves fighting the next village. Every court has sentenced him, and no ally dares be seen at his side.

    **He wants** never to have to ask. **He says:** "Finish your rice. I hate waste."

    The Face of [the Saika](@items/factions/saika).
