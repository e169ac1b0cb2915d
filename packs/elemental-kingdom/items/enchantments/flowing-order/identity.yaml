name: Identity
type: talent
added:
  - description
system:
  scope: common
  description: Sensing who someone really is, or blurring it.
