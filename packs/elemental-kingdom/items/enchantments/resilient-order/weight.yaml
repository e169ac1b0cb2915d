name: Weight
type: talent
added:
  - description
system:
  scope: common
  description: Making a thing as heavy as you need it to be.
