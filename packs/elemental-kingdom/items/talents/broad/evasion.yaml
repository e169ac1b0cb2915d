name: Evasion
type: talent
added:
  - description
system:
  scope: broad
  description: Staying unseen, and getting away when that fails.
