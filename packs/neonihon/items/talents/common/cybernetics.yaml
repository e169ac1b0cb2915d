name: Cybernetics
type: talent
added: true
system:
  scope: common
  description: Fitting, tuning and jamming implants.
