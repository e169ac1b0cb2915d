name: Fine Arts
type: talent
added: true
system:
  scope: broad
  description: Brush, verse and music, and the things that can only be said with them.
