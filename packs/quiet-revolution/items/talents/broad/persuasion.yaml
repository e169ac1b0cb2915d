name: Persuasion
type: talent
added:
  - description
system:
  scope: broad
  description: Leaving someone sure that it was their own idea.
