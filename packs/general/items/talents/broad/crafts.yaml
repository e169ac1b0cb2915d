name: Crafts
type: talent
added: true
system:
  scope: broad
  description: Making and mending with whatever your people build from.
