name: Whispering Winds
type: talent
added:
  - description
system:
  scope: deep
  description: Overhearing what was said wherever the breeze has been.
