name: Promises
type: talent
added:
  - description
system:
  scope: common
  description: Sensing the vows that hang on a person, and how tightly.
