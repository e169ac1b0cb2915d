name: Athletics
type: talent
added: true
system:
  scope: broad
  description: Running, climbing, swimming and lifting, with breath to spare.
