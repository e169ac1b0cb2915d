name: Investigation
type: talent
added:
  - description
system:
  scope: common
  description: Knocking on doors and laying out times until one account fails to fit.
