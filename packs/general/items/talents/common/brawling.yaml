name: Brawling
type: talent
added: true
system:
  scope: common
  description: Fists, elbows and furniture, at arm's length or less.
