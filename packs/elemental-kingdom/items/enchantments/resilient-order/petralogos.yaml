name: Petralogos
type: talent
added:
  - description
system:
  scope: broad
  description: The lore of stone, which bears any load and outlasts whoever set it there.
