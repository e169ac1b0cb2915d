name: Sovereignty
type: talent
added:
  - description
system:
  scope: common
  description: The case for an independent Québec, and the factions that make it.
