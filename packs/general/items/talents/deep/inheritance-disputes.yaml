name: Inheritance Disputes
type: talent
added: true
system:
  scope: deep
  description: Wills, bloodlines and the cousin whom everyone forgot.
