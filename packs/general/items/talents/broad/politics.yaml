name: Politics
type: talent
added: true
system:
  scope: broad
  description: Counting the votes, the swords or the favours before anyone else has.
