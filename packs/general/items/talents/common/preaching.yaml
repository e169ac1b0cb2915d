name: Preaching
type: talent
added: true
system:
  scope: common
  description: Making a crowd feel that your cause was always theirs.
