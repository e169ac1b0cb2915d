name: Formal Duels
type: talent
added: true
system:
  scope: deep
  description: The challenge, the seconds, the ground and the first blow.
