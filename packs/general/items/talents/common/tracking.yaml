name: Tracking
type: talent
added: true
system:
  scope: common
  description: Following someone by what they bent, dropped or paid for.
