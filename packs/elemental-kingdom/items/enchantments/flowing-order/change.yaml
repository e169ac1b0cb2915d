name: Change
type: talent
added:
  - description
system:
  scope: common
  description: Loosening whatever has set, from a habit to a hinge.
