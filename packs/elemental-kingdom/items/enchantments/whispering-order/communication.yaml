name: Communication
type: talent
added:
  - description
system:
  scope: common
  description: Making yourself understood across any din or language.
