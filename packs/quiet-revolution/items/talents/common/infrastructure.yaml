name: Infrastructure
type: talent
added:
  - description
system:
  scope: common
  description: The bridges, mains and tunnels, and which are overdue for repair.
