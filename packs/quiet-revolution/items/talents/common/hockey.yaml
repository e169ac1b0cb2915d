name: Hockey
type: talent
added:
  - description
system:
  scope: common
  description: Skating, taking a hit, and having something to say to anyone in town.
