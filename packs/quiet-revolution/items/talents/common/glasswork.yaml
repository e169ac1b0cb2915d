name: Glasswork
type: talent
added:
  - description
system:
  scope: common
  description: Blowing, cutting and leading glass, and telling from which side it broke.
