name: Crafts
type: talent
added: true
system:
  scope: broad
  description: Making and mending with wood, fibre and clay, on a world with no metal to spare.
