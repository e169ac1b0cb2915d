name: Medicine
type: talent
added:
  - description
system:
  scope: broad
  description: What is wrong with a body, how it happened and what to do next.
