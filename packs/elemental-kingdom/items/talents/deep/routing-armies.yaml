name: Routing Armies
type: talent
added:
  - description
system:
  scope: deep
  description: Finding the one blow or shout that makes a host turn and run.
