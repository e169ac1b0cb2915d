name: Genetics
type: talent
added:
  - description
system:
  scope: deep
  description: What a DNA sample proves, what it does not, and which family secrets come with it.
