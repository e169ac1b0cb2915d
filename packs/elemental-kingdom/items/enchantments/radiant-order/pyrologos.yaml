name: Pyrologos
type: talent
added:
  - description
system:
  scope: broad
  description: The lore of flame, which gives light and courage and must be fed.
