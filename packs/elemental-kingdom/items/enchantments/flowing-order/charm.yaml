name: Charm
type: talent
added:
  - description
system:
  scope: deep
  description: Showing people their own wishes reflected in you.
