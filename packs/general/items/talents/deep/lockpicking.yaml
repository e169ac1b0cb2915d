name: Lockpicking
type: talent
added: true
system:
  scope: deep
  description: Opening it without the key, and without a scratch.
