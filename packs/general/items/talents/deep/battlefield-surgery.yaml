name: Battlefield Surgery
type: talent
added: true
system:
  scope: deep
  description: Keeping someone alive with no time, no light and the wrong tools.
