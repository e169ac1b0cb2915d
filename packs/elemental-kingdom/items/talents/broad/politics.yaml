name: Politics
type: talent
added:
  - description
system:
  scope: broad
  description: Who holds power, who wants it and what each would settle for.
