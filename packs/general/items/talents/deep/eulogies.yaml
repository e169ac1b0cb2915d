name: Eulogies
type: talent
added: true
system:
  scope: deep
  description: Saying what a death meant, to people who will act on it.
