name: Cult Infiltration
type: talent
added:
  - description
system:
  scope: deep
  description: Passing for a believer without becoming one.
