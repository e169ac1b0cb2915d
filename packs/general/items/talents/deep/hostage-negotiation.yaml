name: Hostage Negotiation
type: talent
added: true
system:
  scope: deep
  description: Keeping a cornered person talking until there is a way out.
