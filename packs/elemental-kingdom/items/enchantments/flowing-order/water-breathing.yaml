name: Water-Breathing
type: talent
added:
  - description
system:
  scope: deep
  description: Staying on the riverbed as long as you need.
