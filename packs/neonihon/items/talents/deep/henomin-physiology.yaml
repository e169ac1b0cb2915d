name: Henomin Physiology
type: talent
added: true
system:
  scope: deep
  description: What Embei changed, including what it left out of the manual.
