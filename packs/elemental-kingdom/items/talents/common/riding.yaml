name: Riding
type: talent
added:
  - description
system:
  scope: common
  description: Getting the best from a horse, with fire ahead or days still to go.
