name: Clan Warrants
type: talent
added: true
system:
  scope: deep
  description: Serving, stalling or finding the flaw in a sealed order.
