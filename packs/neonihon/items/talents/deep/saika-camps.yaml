name: Saika Camps
type: talent
added: true
system:
  scope: deep
  description: The passwords, grudges and pecking order of the mercenary bands.
