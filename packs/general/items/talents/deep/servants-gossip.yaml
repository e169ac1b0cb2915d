name: Servants' Gossip
type: talent
added: true
system:
  scope: deep
  description: Hearing at the back door what is denied at the front.
