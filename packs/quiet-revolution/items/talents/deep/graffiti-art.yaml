name: Graffiti Art
type: talent
added:
  - description
system:
  scope: deep
  description: Knowing each writer's hand, and what a painted-over tag is about to start.
