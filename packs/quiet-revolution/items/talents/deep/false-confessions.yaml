name: False Confessions
type: talent
added:
  - description
system:
  scope: deep
  description: How innocent people come to say that they did it, and how to tell.
