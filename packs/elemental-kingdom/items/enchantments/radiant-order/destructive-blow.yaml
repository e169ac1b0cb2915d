name: Destructive Blow
type: talent
added:
  - description
system:
  scope: deep
  description: Spending a whole blaze in a single stroke.
