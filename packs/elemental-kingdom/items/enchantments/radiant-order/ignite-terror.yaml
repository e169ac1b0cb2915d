name: Ignite Terror
type: talent
added:
  - description
system:
  scope: deep
  description: Lighting panic in one heart so that it leaps to the next.
