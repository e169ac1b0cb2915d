name: Wilderness
type: talent
added:
  - description
system:
  scope: broad
  description: Finding food, shelter and the way where the roads have given out.
