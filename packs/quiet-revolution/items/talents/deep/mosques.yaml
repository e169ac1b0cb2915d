name: Mosques
type: talent
added:
  - description
system:
  scope: deep
  description: The city's congregations, their imams and the volunteers who really run them.
