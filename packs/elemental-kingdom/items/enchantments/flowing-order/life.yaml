name: Life
type: talent
added:
  - description
system:
  scope: common
  description: Feeling the tides in a living body, and turning them.
