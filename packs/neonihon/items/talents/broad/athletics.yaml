name: Athletics
type: talent
added: true
system:
  scope: broad
  description: Climbing, swimming, hauling and keeping on when the air is like soup.
