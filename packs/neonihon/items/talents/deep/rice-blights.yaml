name: Rice Blights
type: talent
added: true
system:
  scope: deep
  description: Spotting a sick paddy early, and telling bad luck from sabotage.
