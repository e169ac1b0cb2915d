name: Fine Arts
type: talent
added:
  - description
system:
  scope: broad
  description: Making pictures and sculpture, and knowing what a gallery is really selling.
