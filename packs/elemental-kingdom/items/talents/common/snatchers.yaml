name: Snatchers
type: talent
added:
  - description
system:
  scope: common
  description: Their haunts and habits, and how much they remember.
