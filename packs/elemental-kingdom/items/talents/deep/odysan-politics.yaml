name: Odysan Politics
type: talent
added:
  - description
system:
  scope: deep
  description: The three Emperors, their claims and the exiles who still press them.
