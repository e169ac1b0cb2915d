name: Stonetender Thomek
type: face
img: assets/portraits/elemental-kingdom/thomek.svg
system:
  strengths:
    - Speaking Stones
    - Moving Mountains
  weakness: Open Skies
  description: |
    At a few hundred years old, Thomek is young to be a scout. He goes ahead of the range, asks the bedrock
    how it feels about rising, and coaxes up new ground for his people. He has thirty-seven children, does
    his best by them, and is always tired. He works by night or in fog when he can, since under a clear sky
    he feels that he is about to fall off the world.

    **He wants** a room for each of the children. **He says:** "You live here? On the outside?"

    The Face of [the Mountain-herders](@items/factions/mountain-herders).
