name: Snatcher Transformation
type: talent
added:
  - description
system:
  scope: deep
  description: The first signs, the stages and the last hour at which it can be slowed.
