name: Tear Gas
type: talent
added:
  - description
system:
  scope: deep
  description: Where it will drift, where the crowd will run, and how to work in it.
