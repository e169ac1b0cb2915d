name: Perakles of the Nine Fingers
type: face
img: assets/portraits/elemental-kingdom/perakles.svg
system:
  strengths:
    - Hellan Republic
    - Cult Leaders
  weakness: A Missing Finger
  description: |
    The cleverest of the Snatchers. Perakles led the Hellan Republic and was honoured for it. Now he
    crouches in culverts in what is left of his robe of office, and cult leaders cross provinces to hear him
    argue. He knows every exiled family by name. Whatever shape he pours himself into, it is one finger
    short.

    He addresses a lone traveller as if she were the whole Assembly. "Citizens! I wrote four hundred laws.
    Name me one that made you glad, and I will go back to the river."

    The Face of [the Warped Snatchers](@items/factions/snatchers).
