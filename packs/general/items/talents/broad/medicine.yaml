name: Medicine
type: talent
added: true
system:
  scope: broad
  description: Telling what is wrong with a body, and what might put it right.
