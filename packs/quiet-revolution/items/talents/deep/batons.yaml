name: Batons
type: talent
added:
  - description
system:
  scope: deep
  description: Holding a line or breaking a grip, and knowing which marks each leaves.
