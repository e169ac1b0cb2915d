name: Blades
type: talent
added: true
system:
  scope: common
  description: Anything with an edge, from a kitchen knife to a sabre.
