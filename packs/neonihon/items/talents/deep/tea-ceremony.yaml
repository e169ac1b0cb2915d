name: Tea Ceremony
type: talent
added: true
system:
  scope: deep
  description: Making an hour in which enemies can speak frankly.
