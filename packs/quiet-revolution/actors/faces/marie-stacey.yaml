name: Elder Marie Stacey
type: face
img: assets/portraits/quiet-revolution/marie-stacey.svg
system:
  strengths:
    - Teaching
    - Traditional Medicines
  weakness: Discrimination
  description: |
    A Mohawk elder and teacher from Kahnawà:ke. What was done to her as a girl is a story that she tells when
    she chooses. She would sooner talk about her pupils, three generations of whom have learned Kanien'kéha
    and the medicines at her kitchen table. She teases them without mercy and never misses a hockey game.
    Officials invite her to open their meetings and then talk over her, and store detectives still follow her
    down the aisle.

    "You're the fourth one they've sent to listen. Did the other three leave you any notes? Well, be quick.
    Puck drops at seven."

    The Face of [the First Nations Community](@items/factions/first-nations).
