name: Acting
type: talent
added:
  - description
system:
  scope: common
  description: Showing a feeling that you do not have, or hiding one that you do.
