name: Construction Companies
type: talent
added:
  - description
system:
  scope: deep
  description: Who owns which firm, and whose turn it is to win the bid.
