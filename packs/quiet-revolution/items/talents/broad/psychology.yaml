name: Psychology
type: talent
added:
  - description
system:
  scope: broad
  description: What people fear and want, and how it shows.
