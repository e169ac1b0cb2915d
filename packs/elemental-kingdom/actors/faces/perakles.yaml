name: Perakles of the Nine Fingers
type: face
img: assets/portraits/elemental-kingdom/perakles.svg
system:
  strengths:
    - Hellan Republic
    - Cult Leaders
  weakness: A Missing Finger
  description: |
    Perakles led the Hellan Republic and was honoured for it. Now he crouches in culverts in what is left of
    his robe of office, the cleverest and most dangerous of the Snatchers, and cult leaders cross provinces
    to hear him argue. He knows every exiled family by name. Whatever shape he pours himself into, it is one
    finger short.

    **He wants** someone to beat him in a fair debate on whether civilisation was worth it. **He says:** "I
    wrote four hundred laws. I remember who wept at each."

    The Face of [the Warped Snatchers](@items/factions/snatchers).
