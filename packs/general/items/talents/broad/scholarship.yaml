name: Scholarship
type: talent
added: true
system:
  scope: broad
  description: You have read about it, or you know who has.
