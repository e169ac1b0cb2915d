name: Stasis
type: talent
added:
  - description
system:
  scope: common
  description: Keeping something exactly as it is.
