name: Religion
type: talent
added:
  - description
system:
  scope: broad
  description: What the city's faiths teach, and how to behave under each of their roofs.
