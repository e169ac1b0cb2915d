name: Performing Arts
type: talent
added:
  - description
system:
  scope: broad
  description: Holding an audience, from a concert hall to a métro platform.
