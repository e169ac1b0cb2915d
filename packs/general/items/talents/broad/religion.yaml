name: Religion
type: talent
added: true
system:
  scope: broad
  description: What people hold sacred, and what their priests argue about.
