name: Engineering
type: talent
added:
  - description
system:
  scope: broad
  description: Why structures and machines hold up, and why this one did not.
