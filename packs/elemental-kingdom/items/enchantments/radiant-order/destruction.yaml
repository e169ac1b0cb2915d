name: Destruction
type: talent
added:
  - description
system:
  scope: common
  description: Hurrying a thing towards ash.
