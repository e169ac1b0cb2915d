name: Blink
type: talent
added:
  - description
system:
  scope: deep
  description: Being across the room between one breath and the next.
