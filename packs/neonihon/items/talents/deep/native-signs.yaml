name: Native Signs
type: talent
added: true
system:
  scope: deep
  description: Recognising the knots, trails and silences that are no animal's work.
