name: Medicine
type: talent
added:
  - description
system:
  scope: deep
  description: Closing wounds, dressing burns and breaking fevers.
