name: Investigation
type: talent
added: true
system:
  scope: common
  description: Working out what happened from a scene and its frightened witnesses.
