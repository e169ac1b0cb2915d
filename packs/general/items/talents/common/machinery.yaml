name: Machinery
type: talent
added: true
system:
  scope: common
  description: Getting it to run, or making sure that it never does again.
