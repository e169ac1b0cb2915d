name: Oathbreaker’s Curse
type: talent
added:
  - description
system:
  scope: deep
  description: Setting the wind to hound someone who broke their word.
