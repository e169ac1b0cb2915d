name: Consolation
type: talent
added: true
system:
  scope: common
  description: Sitting with someone through the worst night of their life.
