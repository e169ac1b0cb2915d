name: Forged Papers
type: talent
added: true
system:
  scope: deep
  description: Seals, signatures and the right amount of wear.
