name: Trust
type: talent
added:
  - description
system:
  scope: common
  description: Making confidence flow towards you, or drain away from another.
