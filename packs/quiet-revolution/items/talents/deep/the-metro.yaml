name: The Metro
type: talent
added:
  - description
system:
  scope: deep
  description: Every platform, service door and last connection.
