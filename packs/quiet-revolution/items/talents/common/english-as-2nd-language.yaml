name: English as 2nd Language
type: talent
added:
  - description
system:
  scope: common
  description: Working in English, and choosing when to let on that you can.
