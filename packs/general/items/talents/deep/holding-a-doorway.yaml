name: Holding a Doorway
type: talent
added: true
system:
  scope: deep
  description: One narrow place, and nobody gets past you.
