name: Recruiter Raifa
type: face
img: assets/portraits/elemental-kingdom/raifa.svg
system:
  strengths:
    - Oratory
    - The Radiant Order
  weakness: Hot-tempered
  description: |
    Raifa can arrive in a city on market day and leave with a tenth of its young women and men. She tells
    them that the Wall is glorious and that it is about to fall, and she believes both. Few recruiters come
    near her tally, and she knows every officer worth knowing. Heckle her and the torches flare; she has
    ruined a month's work with one answer.

    **She wants** a victory big enough to justify the list of names in her saddlebag. **She says:** "You
    have lost someone. Good. Bring that with you."

    The Face of [the Radiant Order](@items/factions/radiant-order).
