name: Rooftop Chases
type: talent
added: true
system:
  scope: deep
  description: Judging a gap at a full run.
