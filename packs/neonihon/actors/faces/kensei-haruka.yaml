name: Kensei Haruka
type: face
img: assets/portraits/neonihon/kensei-haruka.svg
system:
  strengths:
    - Honourable Duels
    - Reconnaissance
  weakness: Politically naive
  description: |
    A young Kensei who has never lost a duel. Haruka has no master, and badly needs one to be proud of him. He
    scouts farther into the storm country than he is sent, and his reports are flawless. Anyone who says
    "honour" with a straight face can aim him at an enemy.

    He announces himself, at full volume, even to friends. "Haruka, of the Last Ingot! I ask to go first!"

    The Face of [the Kensei](@items/factions/kensei).
