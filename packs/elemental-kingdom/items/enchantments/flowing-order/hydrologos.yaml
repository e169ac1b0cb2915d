name: Hydrologos
type: talent
added:
  - description
system:
  scope: broad
  description: The lore of water, which takes any shape and hides what lies beneath it.
