name: History
type: talent
added: true
system:
  scope: broad
  description: Old Earth, the crossing and the landing, in both the official and the other version.
