name: Sexual Assault
type: talent
added:
  - description
system:
  scope: deep
  description: Investigating it with care, at the survivor's pace.
