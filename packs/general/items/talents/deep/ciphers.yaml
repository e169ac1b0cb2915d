name: Ciphers
type: talent
added: true
system:
  scope: deep
  description: Reading a message that was meant for one other person.
