name: Siege Machinery
type: talent
added:
  - description
system:
  scope: deep
  description: Building, aiming and wrecking the engines on the towers.
