name: Aristotle
type: talent
added:
  - description
system:
  scope: common
  description: Logic, rhetoric and the virtue that lies between two vices.
