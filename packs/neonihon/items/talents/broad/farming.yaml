name: Farming
type: talent
added: true
system:
  scope: broad
  description: Coaxing Earth's crops out of ground that never asked for them.
