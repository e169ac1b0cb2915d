name: Warfare
type: talent
added: true
system:
  scope: broad
  description: Weapons, orders and the long waits in between.
