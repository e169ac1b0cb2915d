name: Firearms
type: talent
added: true
system:
  scope: common
  description: Shooting straight, and keeping a gun alive in the rain.
