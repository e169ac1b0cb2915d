name: Genetics
type: talent
added: true
system:
  scope: common
  description: Reading and rewriting what a living thing will become.
