name: Etiquette
type: talent
added: true
system:
  scope: common
  description: The right bow, the right title, and the insult hidden in a slightly wrong one.
