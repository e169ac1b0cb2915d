name: Slowing
type: talent
added:
  - description
system:
  scope: deep
  description: Dragging a runner, a flood or a hillside down to the pace of stone.
