name: Native Wildlife
type: talent
added: true
system:
  scope: common
  description: The half-fungal beasts of the lowlands, and which parts of them kill you.
