name: Intimidation
type: talent
added: true
system:
  scope: common
  description: Letting people imagine what you would do.
