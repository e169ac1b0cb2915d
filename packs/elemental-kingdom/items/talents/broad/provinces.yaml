name: Provinces
type: talent
added:
  - description
system:
  scope: broad
  description: The roads, feuds and customs of everywhere that is not Veceric.
