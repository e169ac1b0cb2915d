name: Speed
type: talent
added:
  - description
system:
  scope: common
  description: Putting a gale behind a runner, a sail or an arrow.
