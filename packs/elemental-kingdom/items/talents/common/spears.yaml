name: Spears
type: talent
added:
  - description
system:
  scope: common
  description: Keeping something stronger than you at the far end of a pole.
