name: Elder Marie Stacey
type: face
img: assets/portraits/quiet-revolution/marie-stacey.svg
system:
  strengths:
    - Teaching
    - Traditional Medicines
  weakness: Discrimination
  description: |
    Marie Stacey is a Mohawk elder, and what was done to her as a girl is a story that she tells when she
    chooses. She would sooner talk about her pupils, three generations of whom have learned the language and
    the medicines at her kitchen table. She teases them without mercy and never misses a hockey game.
    Officials invite her to open their meetings and then talk over her, and shop detectives still follow her
    down the aisle.

    **She wants** to be corrected in Mohawk by a child who grew up speaking it. **She says:** "You're the
    fourth one they've sent to listen. Did the other three leave you any notes?"

    The Face of [the First Nations Community](@items/factions/first-nations).
