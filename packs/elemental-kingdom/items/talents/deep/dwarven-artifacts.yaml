name: Dwarven Artifacts
type: talent
added:
  - description
system:
  scope: deep
  description: Working out what one does before it does it to you.
