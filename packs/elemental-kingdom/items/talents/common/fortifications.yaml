name: Fortifications
type: talent
added:
  - description
system:
  scope: common
  description: Building walls and ditches, holding them and spotting where they will fail.
