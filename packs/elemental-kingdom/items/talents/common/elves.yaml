name: Elves
type: talent
added:
  - description
system:
  scope: common
  description: Noticing them on the wind, and hearing what an offer leaves out.
