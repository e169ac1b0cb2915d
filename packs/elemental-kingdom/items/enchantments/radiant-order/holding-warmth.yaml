name: Holding Warmth
type: talent
added:
  - description
system:
  scope: deep
  description: Keeping a hearth's heat in a blanket, or life in a freezing body.
