name: Paramedic
type: talent
added:
  - description
system:
  scope: deep
  description: Keeping someone alive between the sidewalk and the hospital.
