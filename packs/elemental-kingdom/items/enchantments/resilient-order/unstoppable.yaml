name: Unstoppable
type: talent
added:
  - description
system:
  scope: deep
  description: Going forward like a rockfall, once you have begun.
