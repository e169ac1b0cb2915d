name: Shatter
type: talent
added:
  - description
system:
  scope: deep
  description: Finding the flaw, and tapping it.
