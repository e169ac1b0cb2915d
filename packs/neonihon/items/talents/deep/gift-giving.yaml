name: Gift Giving
type: talent
added: true
system:
  scope: deep
  description: Choosing the present that cannot be refused or forgotten.
