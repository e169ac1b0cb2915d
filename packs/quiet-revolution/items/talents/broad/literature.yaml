name: Literature
type: talent
added:
  - description
system:
  scope: broad
  description: The books that made people who they are, and how to read between lines.
