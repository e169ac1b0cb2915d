name: Dwarves
type: talent
added:
  - description
system:
  scope: common
  description: Their speech, their families and their long view of things.
