name: Faith
type: talent
added: true
system:
  scope: broad
  description: The kami, the sutras, and what people need from them.
