name: Politics
type: talent
added:
  - description
system:
  scope: broad
  description: Who has the votes, who owes whom, and what can wait until after the election.
