name: Political Favours
type: talent
added:
  - description
system:
  scope: deep
  description: Knowing who owes what to whom, and when to collect.
