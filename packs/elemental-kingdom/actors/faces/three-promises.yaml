name: The Three Promises
type: face
img: assets/portraits/elemental-kingdom/three-promises.svg
system:
  strengths:
    - Prophesy
    - Illusion
  weakness: Can Never Speak a Lie
  description: |
    Three golden-haired Elves, never seen apart, who pass a sentence between them like a cup. They know what
    is going to happen and can make you see whatever they please, and their advice is beyond price. They
    cannot lie. Anyone who thinks of the right question, and insists on hearing all three parts of the
    answer, will get the truth.

    **They want** to be surprised. **They say:** "You will refuse us… twice… and we shall not hold it
    against you."

    The Face of [the Tempting Winds](@items/factions/tempting-winds).
