name: Police Weapons
type: talent
added:
  - description
system:
  scope: common
  description: Everything on the duty belt, and the rules for drawing it.
