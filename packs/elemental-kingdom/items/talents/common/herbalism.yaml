name: Herbalism
type: talent
added:
  - description
system:
  scope: common
  description: Which leaves heal, which kill and which can be eaten in a bad winter.
