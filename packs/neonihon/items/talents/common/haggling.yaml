name: Haggling
type: talent
added: true
system:
  scope: common
  description: Finding the lowest price at which the other person will still smile.
