name: Law
type: talent
added:
  - description
system:
  scope: broad
  description: What the codes allow, and how long a good lawyer can put off the rest.
