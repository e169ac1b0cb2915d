name: Drawing
type: talent
added:
  - description
system:
  scope: common
  description: Turning a glimpse, or a witness's fumbling words, into a likeness.
