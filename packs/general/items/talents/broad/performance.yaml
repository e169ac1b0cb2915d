name: Performance
type: talent
added: true
system:
  scope: broad
  description: Holding a room with a voice, an instrument or a straight face.
