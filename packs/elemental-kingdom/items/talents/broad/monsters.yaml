name: Monsters
type: talent
added:
  - description
system:
  scope: broad
  description: What the Kingdom knows of its besiegers, and which parts are only stories.
