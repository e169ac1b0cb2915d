name: Extortion
type: talent
added:
  - description
system:
  scope: deep
  description: How a racket sets its price, and how to spot a shopkeeper who is paying.
