name: Referendum 1995
type: talent
added:
  - description
system:
  scope: deep
  description: Who did what in that campaign, and who has never been forgiven.
