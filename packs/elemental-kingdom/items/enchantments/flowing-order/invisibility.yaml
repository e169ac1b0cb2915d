name: Invisibility
type: talent
added:
  - description
system:
  scope: deep
  description: Becoming as clear as a spring, so long as you move gently.
