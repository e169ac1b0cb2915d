name: Stolen Faces
type: talent
added:
  - description
system:
  scope: deep
  description: Wearing the looks of someone whose reflection you have touched.
