name: Bureaucracy
type: talent
added: true
system:
  scope: broad
  description: Which form, which stamp, and which clerk actually decides.
