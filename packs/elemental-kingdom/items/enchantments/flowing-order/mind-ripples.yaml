name: Mind Ripples
type: talent
added:
  - description
system:
  scope: deep
  description: Dropping a word into a mind and reading what spreads from it.
