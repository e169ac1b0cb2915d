name: Playoffs
type: talent
added:
  - description
system:
  scope: deep
  description: The city's mood in a series, and which street will boil over after game seven.
