name: Far-sending
type: talent
added:
  - description
system:
  scope: deep
  description: Delivering a message to one ear, provinces away.
