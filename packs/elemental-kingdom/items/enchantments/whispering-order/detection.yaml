name: Detection
type: talent
added:
  - description
system:
  scope: common
  description: Asking the air what it has brushed against.
