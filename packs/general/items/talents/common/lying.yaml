name: Lying
type: talent
added: true
system:
  scope: common
  description: A false story, kept simple and told the same way twice.
