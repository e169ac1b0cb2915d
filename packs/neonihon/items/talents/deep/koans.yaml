name: Koans
type: talent
added: true
system:
  scope: deep
  description: Asking the question that stops a mind, organic or otherwise, in its tracks.
