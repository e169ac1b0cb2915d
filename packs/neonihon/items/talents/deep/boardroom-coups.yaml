name: Boardroom Coups
type: talent
added: true
system:
  scope: deep
  description: Counting votes and proxies, and knowing when to call the meeting.
