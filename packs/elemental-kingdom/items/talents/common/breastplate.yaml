name: Breastplate
type: talent
added:
  - description
system:
  scope: common
  description: Turning so that the blow lands on the steel.
