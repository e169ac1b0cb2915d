name: Poisons
type: talent
added: true
system:
  scope: deep
  description: The dose, the taste that hides it, and the antidote.
