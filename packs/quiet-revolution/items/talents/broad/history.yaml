name: History
type: talent
added:
  - description
system:
  scope: broad
  description: How the old grievances began, in each side's version.
