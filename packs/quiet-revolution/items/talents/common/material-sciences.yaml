name: Material Sciences
type: talent
added:
  - description
system:
  scope: common
  description: Testing whether the concrete that was poured is the concrete that was paid for.
