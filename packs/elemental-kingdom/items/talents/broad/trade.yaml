name: Trade
type: talent
added:
  - description
system:
  scope: broad
  description: What a thing costs, where it comes from and who gains when it runs short.
