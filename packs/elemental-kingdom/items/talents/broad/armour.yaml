name: Armour
type: talent
added:
  - description
system:
  scope: broad
  description: Wearing it, mending it and knowing where it gapes.
