name: Shinto Rites
type: talent
added: true
system:
  scope: common
  description: Purifications, offerings and festivals, properly performed.
