name: Orks
type: talent
added:
  - description
system:
  scope: common
  description: How a warband moves, whom it follows and how long since it ate.
