name: Ethnic Groups
type: talent
added:
  - description
system:
  scope: common
  description: Who settled where and why, and whose door to knock on first.
