name: Small Unit Tactics
type: talent
added:
  - description
system:
  scope: deep
  description: Taking six people in and bringing six out.
