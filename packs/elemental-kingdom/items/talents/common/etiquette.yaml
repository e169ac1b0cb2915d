name: Etiquette
type: talent
added:
  - description
system:
  scope: common
  description: How to address a duke, and how to insult one safely.
