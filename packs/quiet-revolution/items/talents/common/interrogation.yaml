name: Interrogation
type: talent
added:
  - description
system:
  scope: common
  description: Asking the same question six ways, and sitting out the silence.
