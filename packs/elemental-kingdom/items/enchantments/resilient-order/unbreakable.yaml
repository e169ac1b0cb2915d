name: Unbreakable
type: talent
added:
  - description
system:
  scope: deep
  description: Holding one object whole under any blow.
