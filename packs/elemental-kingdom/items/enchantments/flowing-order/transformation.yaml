name: Transformation
type: talent
added:
  - description
system:
  scope: deep
  description: Pouring a body into another form.
