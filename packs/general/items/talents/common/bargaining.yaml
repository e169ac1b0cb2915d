name: Bargaining
type: talent
added: true
system:
  scope: common
  description: Learning the other side's real price without giving away yours.
