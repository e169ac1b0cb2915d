name: Command
type: talent
added: true
system:
  scope: common
  description: Giving an order so that frightened people follow it.
