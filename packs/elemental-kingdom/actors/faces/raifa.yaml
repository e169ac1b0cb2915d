name: Recruiter Raifa
type: face
img: assets/portraits/elemental-kingdom/raifa.svg
system:
  strengths:
    - Oratory
    - The Radiant Order
  weakness: Hot-tempered
  description: |
    The Radiant Order's best recruiter. Raifa can come to a city on market day and leave with a tenth of its
    young women and men. She tells them that the Wall is glorious and that it is about to fall, and she
    believes both. Heckle her and the torches flare. Every name that she has taken is in her saddlebag, and
    only a great victory will lighten it.

    She has one voice, and it is meant for a market square. "Who burned your roof? Say it louder! And will
    you sit there?"

    The Face of [the Radiant Order](@items/factions/radiant-order).
