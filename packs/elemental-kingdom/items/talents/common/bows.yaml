name: Bows
type: talent
added:
  - description
system:
  scope: common
  description: Shooting straight from a parapet or a thicket.
