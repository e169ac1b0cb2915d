name: Observation
type: talent
added: true
system:
  scope: broad
  description: The mud on the boot, the second cup on the table.
