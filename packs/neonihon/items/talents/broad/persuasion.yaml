name: Persuasion
type: talent
added: true
system:
  scope: broad
  description: Bringing someone round while leaving them their dignity.
