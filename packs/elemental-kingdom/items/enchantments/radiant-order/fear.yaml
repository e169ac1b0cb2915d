name: Fear
type: talent
added:
  - description
system:
  scope: common
  description: Waking the part of every creature that runs from fire.
