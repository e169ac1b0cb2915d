name: Piloting
type: talent
added: true
system:
  scope: common
  description: Driving anything with tracks, rotors or a cable.
