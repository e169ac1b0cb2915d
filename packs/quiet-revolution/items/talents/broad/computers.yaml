name: Computers
type: talent
added:
  - description
system:
  scope: broad
  description: Getting a machine to give up what its owner thought was deleted.
