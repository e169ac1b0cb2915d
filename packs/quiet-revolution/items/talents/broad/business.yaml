name: Business
type: talent
added:
  - description
system:
  scope: broad
  description: How a firm makes its money, and what it will do when it stops.
