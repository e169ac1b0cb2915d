name: Glass Sculpture
type: talent
added:
  - description
system:
  scope: deep
  description: Shaping fragile, costly things, and knowing the few people who collect them.
