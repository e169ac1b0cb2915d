name: Eternal
type: talent
added:
  - description
system:
  scope: deep
  description: Putting a thing beyond the reach of rot and years.
