name: Philosophy
type: talent
added:
  - description
system:
  scope: broad
  description: Finding the principle beneath a quarrel, and seeing where it leads.
