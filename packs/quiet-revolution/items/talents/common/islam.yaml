name: Islam
type: talent
added:
  - description
system:
  scope: common
  description: Its teachings, its calendar and the many ways in which Montrealers live it.
