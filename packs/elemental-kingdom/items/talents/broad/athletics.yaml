name: Athletics
type: talent
added:
  - description
system:
  scope: broad
  description: Running, swimming and hauling, and doing it again tomorrow.
