name: Deception
type: talent
added: true
system:
  scope: common
  description: Telling a lie that will still be standing next week.
