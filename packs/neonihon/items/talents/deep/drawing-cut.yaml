name: Drawing Cut
type: talent
added: true
system:
  scope: deep
  description: Ending a duel in the movement that unsheathes the sword.
