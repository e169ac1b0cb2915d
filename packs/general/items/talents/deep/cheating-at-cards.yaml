name: Cheating at Cards
type: talent
added: true
system:
  scope: deep
  description: Dealing from the bottom, and losing just often enough.
