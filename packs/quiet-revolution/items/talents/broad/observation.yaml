name: Observation
type: talent
added:
  - description
system:
  scope: broad
  description: Noticing the one parked car with no snow on it.
