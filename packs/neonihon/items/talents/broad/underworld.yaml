name: Underworld
type: talent
added: true
system:
  scope: broad
  description: Fences, fixers and bandits, and how to approach them without being robbed.
