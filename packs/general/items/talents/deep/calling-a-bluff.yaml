name: Calling a Bluff
type: talent
added: true
system:
  scope: deep
  description: Knowing when a threat has nothing behind it, and saying so.
