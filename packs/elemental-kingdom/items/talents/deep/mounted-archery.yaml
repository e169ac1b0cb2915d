name: Mounted Archery
type: talent
added:
  - description
system:
  scope: deep
  description: Loosing at the gallop, forwards or behind you.
