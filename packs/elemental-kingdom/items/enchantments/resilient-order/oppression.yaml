name: Oppression
type: talent
added:
  - description
system:
  scope: deep
  description: Laying the weight of a mountain on someone's spirit.
