name: Relay Codes
type: talent
added: true
system:
  scope: deep
  description: Listening in on the satellites and the long line to Earth.
