name: Purification
type: talent
added:
  - description
system:
  scope: common
  description: Burning away what does not belong.
