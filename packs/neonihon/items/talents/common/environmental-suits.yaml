name: Environmental Suits
type: talent
added: true
system:
  scope: common
  description: Moving, fighting and patching a leak inside a sealed suit.
