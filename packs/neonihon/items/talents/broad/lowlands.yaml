name: Lowlands
type: talent
added: true
system:
  scope: broad
  description: Finding water, shelter and the way home in the hot country.
