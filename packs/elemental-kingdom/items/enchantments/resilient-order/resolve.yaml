name: Resolve
type: talent
added:
  - description
system:
  scope: common
  description: Setting a will so hard that neither pain nor pleading marks it.
