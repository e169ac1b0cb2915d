name: Work Songs
type: talent
added: true
system:
  scope: deep
  description: Setting a crew's pace, and passing news under an overseer's nose.
