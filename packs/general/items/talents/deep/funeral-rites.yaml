name: Funeral Rites
type: talent
added: true
system:
  scope: deep
  description: What the dead are owed, and what their bodies tell the one who washes them.
