name: Paroh Hasan
type: face
img: assets/portraits/elemental-kingdom/hasan.svg
system:
  strengths:
    - Five Divines
    - Scholarly Research
  weakness: Out of Shape
  description: |
    A priest turned hunter of traitors. Hasan left the clergy for the white cape, but he kept the title of
    Paroh, and his old flock still brings him its troubles and its baking. He is stout, learned and short of
    breath on stairs. He reads the parish records, and then he listens, and most of the guilty are relieved
    to tell him. He visits them every day until the end.

    "Sit down, child, have a fig. It was for your daughter, wasn't it?" Each night he searches the books for
    a way to undo a bargain and spare the bargainer.

    The Face of [the Whispering Order](@items/factions/whispering-order).
