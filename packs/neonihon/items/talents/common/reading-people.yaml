name: Reading People
type: talent
added: true
system:
  scope: common
  description: Hearing what someone is taking care not to say.
