name: The Orders
type: talent
added:
  - description
system:
  scope: broad
  description: The ranks, rites and rivalries of those who hold the four borders.
