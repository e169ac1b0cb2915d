name: Interrogation
type: talent
added: true
system:
  scope: common
  description: Asking the same question until the answer changes.
