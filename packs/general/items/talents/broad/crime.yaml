name: Crime
type: talent
added: true
system:
  scope: broad
  description: How the law gets broken, and whose permission to ask first.
