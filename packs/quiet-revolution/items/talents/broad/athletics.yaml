name: Athletics
type: talent
added:
  - description
system:
  scope: broad
  description: Running, climbing and keeping your feet on an icy outdoor staircase.
