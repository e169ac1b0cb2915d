name: Black Bamboo
type: talent
added: true
system:
  scope: deep
  description: Growing, felling and joining a cane that blunts iron.
