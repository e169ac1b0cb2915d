name: Barter
type: talent
added:
  - description
system:
  scope: common
  description: Making a deal where coin is no longer any use.
