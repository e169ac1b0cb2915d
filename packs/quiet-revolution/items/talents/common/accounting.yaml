name: Accounting
type: talent
added:
  - description
system:
  scope: common
  description: Reading a set of books as the story of somebody's year.
