name: Law
type: talent
added: true
system:
  scope: broad
  description: The Board's statutes and the customs that stand in for them below the clouds.
