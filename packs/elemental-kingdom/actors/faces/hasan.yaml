name: Paroh Hasan
type: face
img: assets/portraits/elemental-kingdom/hasan.svg
system:
  strengths:
    - Five Divines
    - Scholarly Research
  weakness: Out of Shape
  description: |
    Hasan left the clergy for the white cape, but he kept the title of Paroh, and his old flock still brings
    him its troubles and its baking. He is stout, learned and short of breath on stairs. He finds traitors
    by reading parish records and then listening with real sympathy, and most of them are relieved to tell
    him. He visits them every day until the end.

    **He wants** to prove that an Elven bargain can be undone without killing the bargainer. **He says:**
    "Sit down, have a fig. It was for your daughter, wasn't it?"

    The Face of [the Whispering Order](@items/factions/whispering-order).
