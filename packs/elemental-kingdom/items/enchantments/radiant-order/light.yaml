name: Light
type: talent
added:
  - description
system:
  scope: deep
  description: Shining so that nothing nearby can stay hidden.
