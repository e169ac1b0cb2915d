name: Science
type: talent
added: true
system:
  scope: broad
  description: Measuring a strange world, and knowing when the numbers are wrong.
