name: Long Sight
type: talent
added:
  - description
system:
  scope: deep
  description: Seeing as far as the air is clear.
