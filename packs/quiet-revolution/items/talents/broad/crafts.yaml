name: Crafts
type: talent
added:
  - description
system:
  scope: broad
  description: Making and mending by hand, and recognising another maker's work.
