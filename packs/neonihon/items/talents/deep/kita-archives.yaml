name: Kita Archives
type: talent
added: true
system:
  scope: deep
  description: Finding the shelf of the Great Library that the catalogue skips.
