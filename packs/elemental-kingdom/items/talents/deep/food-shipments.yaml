name: Food Shipments
type: talent
added:
  - description
system:
  scope: deep
  description: Getting grain to a hungry place, or learning where it went instead.
