name: Anger
type: talent
added:
  - description
system:
  scope: common
  description: Kindling fury, banking it or turning it on a new target.
