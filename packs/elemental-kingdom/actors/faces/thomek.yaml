name: Stonetender Thomek
type: face
img: assets/portraits/elemental-kingdom/thomek.svg
system:
  strengths:
    - Speaking Stones
    - Moving Mountains
  weakness: Open Skies
  description: |
    A Dwarf scout, who goes ahead of the mountains. At a few hundred years old, Thomek is young for the
    work. He asks the bedrock whether it is willing to rise, and coaxes up new ground for his people. He has
    thirty-seven children and rooms for twenty. He works by night or in fog, since under a clear sky he
    feels that he will fall off the world.

    He is slow and courteous, and greets the ground before he greets you. "Good stone, this. Is it
    anyone's?"

    The Face of [the Mountain-herders](@items/factions/mountain-herders).
