name: Law
type: talent
added: true
system:
  scope: broad
  description: What is forbidden, who decides, and where the wording is loose.
