name: The Three Promises
type: face
img: assets/portraits/elemental-kingdom/three-promises.svg
system:
  strengths:
    - Prophesy
    - Illusion
  weakness: Can Never Speak a Lie
  description: |
    Three golden-haired Elves, never seen apart. They pass a sentence between them like a cup. They know
    what is going to happen and can make you see whatever they please, and their advice is beyond price.
    They cannot lie. Anyone who thinks of the right question, and waits for all three parts of the answer,
    will get the truth.

    "The bridge will hold," says the first. "Your horse," says the second. "And nothing more," says the
    third, if you are still there.

    The Face of [the Tempting Winds](@items/factions/tempting-winds).
