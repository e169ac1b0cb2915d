name: English Expressions
type: talent
added:
  - description
system:
  scope: deep
  description: Catching the threat or the joke that a translation would lose.
