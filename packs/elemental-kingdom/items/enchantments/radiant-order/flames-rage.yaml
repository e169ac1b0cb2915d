name: Flame’s Rage
type: talent
added:
  - description
system:
  scope: deep
  description: Fighting on your own fury, and feeling no wound until it is spent.
