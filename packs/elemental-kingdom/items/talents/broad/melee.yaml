name: Mêlée
type: talent
added:
  - description
system:
  scope: broad
  description: Fighting at arm's length with whatever is in your hand.
