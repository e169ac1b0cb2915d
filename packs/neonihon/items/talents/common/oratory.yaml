name: Oratory
type: talent
added: true
system:
  scope: common
  description: Turning a crowd into people who have decided something.
