name: Travel
type: talent
added: true
system:
  scope: broad
  description: Roads, borders, lodgings and enough words to ask for them.
