name: Butterfly Effect
type: talent
added:
  - description
system:
  scope: deep
  description: Tracing a trifling act to the disaster at its far end.
