name: Policing
type: talent
added:
  - description
system:
  scope: broad
  description: Patrols, procedure and paperwork, and how the force works in spite of them.
