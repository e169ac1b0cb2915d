name: Quebec History
type: talent
added:
  - description
system:
  scope: common
  description: New France, the Conquest, the years of the Church and the decade that ended them.
