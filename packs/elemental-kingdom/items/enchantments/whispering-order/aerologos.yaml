name: Aerologos
type: talent
added:
  - description
system:
  scope: broad
  description: The lore of wind, which goes everywhere and carries every word spoken.
