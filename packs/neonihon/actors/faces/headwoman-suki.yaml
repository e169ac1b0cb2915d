name: Headwoman Suki
type: face
img: assets/portraits/neonihon/headwoman-suki.svg
system:
  strengths:
    - Sympathetic
    - Spotless Reputation
  weakness: Haunted by her Traumatic Past
  description: |
    The headwoman of Kanata. Suki ties her hair back, so that visiting officials must look at the scars. She
    has never told a lie or missed a delivery, and even tax collectors find themselves helping her. The hiss
    of a suit's air valve can stop her in the middle of a sentence. She waits, and then finishes it.

    Every gift that she sends is entered in a book. "It is a poor thing, and Kanata expects nothing for it. It
    is the ninth."

    The Face of [Kanata](@items/factions/kanata).
