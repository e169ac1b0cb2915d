name: Crafts
type: talent
added:
  - description
system:
  scope: broad
  description: Making and mending by hand, and recognizing another maker's work.
