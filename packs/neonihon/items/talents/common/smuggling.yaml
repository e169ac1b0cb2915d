name: Smuggling
type: talent
added: true
system:
  scope: common
  description: Getting goods and people past a checkpoint.
