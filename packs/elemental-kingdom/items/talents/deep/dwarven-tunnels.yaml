name: Dwarven Tunnels
type: talent
added:
  - description
system:
  scope: deep
  description: Reading the marks, draughts and echoes of a warren.
