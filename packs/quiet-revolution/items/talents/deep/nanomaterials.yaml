name: Nanomaterials
type: talent
added:
  - description
system:
  scope: deep
  description: Tracing a coating or a speck of engineered dust to the laboratory that made it.
