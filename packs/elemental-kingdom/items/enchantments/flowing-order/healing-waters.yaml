name: Healing Waters
type: talent
added:
  - description
system:
  scope: deep
  description: Washing a wound or a poison away into the basin.
