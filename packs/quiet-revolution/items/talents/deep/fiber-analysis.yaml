name: Fiber Analysis
type: talent
added:
  - description
system:
  scope: deep
  description: Matching one thread to one coat.
