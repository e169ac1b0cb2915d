name: High Society
type: talent
added: true
system:
  scope: broad
  description: The families that matter, and what each can't forgive.
