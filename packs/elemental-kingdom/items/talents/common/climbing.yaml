name: Climbing
type: talent
added:
  - description
system:
  scope: common
  description: Getting up towers, shafts and cliffs, even ones that are moving.
