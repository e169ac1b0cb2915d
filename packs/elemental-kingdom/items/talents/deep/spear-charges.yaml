name: Spear Charges
type: talent
added:
  - description
system:
  scope: deep
  description: Putting your whole weight behind the point at the right moment.
