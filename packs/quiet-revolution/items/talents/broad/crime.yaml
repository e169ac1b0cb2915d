name: Crime
type: talent
added:
  - description
system:
  scope: broad
  description: How things are stolen, moved and sold, and by whom.
