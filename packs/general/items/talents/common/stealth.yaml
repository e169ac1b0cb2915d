name: Stealth
type: talent
added: true
system:
  scope: common
  description: Crossing a watched place without becoming news.
