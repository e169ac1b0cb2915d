name: Colony Ship Systems
type: talent
added: true
system:
  scope: deep
  description: The locks, reactors and cold berths of the vessel that brought everyone here.
