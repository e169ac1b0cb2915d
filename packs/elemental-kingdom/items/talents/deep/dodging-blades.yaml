name: Dodging Blades
type: talent
added:
  - description
system:
  scope: deep
  description: Being a finger's width from where the edge goes.
