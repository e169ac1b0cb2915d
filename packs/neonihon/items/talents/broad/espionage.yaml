name: Espionage
type: talent
added: true
system:
  scope: broad
  description: Getting into a rival's confidence, files or laboratory, and out again.
