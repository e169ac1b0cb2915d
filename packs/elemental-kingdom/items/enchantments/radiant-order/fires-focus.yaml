name: Fire’s Focus
type: talent
added:
  - description
system:
  scope: deep
  description: Burning off every thought but one.
