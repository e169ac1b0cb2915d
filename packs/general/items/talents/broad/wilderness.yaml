name: Wilderness
type: talent
added: true
system:
  scope: broad
  description: Staying fed, dry and found, far from any roof.
