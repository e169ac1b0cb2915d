name: Physics
type: talent
added:
  - description
system:
  scope: broad
  description: Working back from skid marks and broken glass to what must have happened.
