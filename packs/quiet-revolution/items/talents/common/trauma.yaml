name: Trauma
type: talent
added:
  - description
system:
  scope: common
  description: Treating grave injuries, and the shock that outlasts them.
