name: Durability
type: talent
added:
  - description
system:
  scope: common
  description: Lending a rope, a door or a body the wear of granite.
