name: Villages
type: talent
added: true
system:
  scope: broad
  description: How henomin communities work, from the seed store to the seating at funerals.
