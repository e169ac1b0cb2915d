name: Commerce
type: talent
added: true
system:
  scope: broad
  description: What things cost, who has them, and who is about to go bankrupt.
