name: Oath-forge
type: talent
added:
  - description
system:
  scope: deep
  description: Making a promise hold the one who gives it.
