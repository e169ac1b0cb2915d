name: Acid Burns
type: talent
added: true
system:
  scope: deep
  description: Saving skin, eyes and lungs in the first minutes after the rain gets in.
