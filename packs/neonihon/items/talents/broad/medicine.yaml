name: Medicine
type: talent
added: true
system:
  scope: broad
  description: Treating wounds and fevers in colonist and henomin alike.
