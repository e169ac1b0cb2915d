name: Witness Statements
type: talent
added:
  - description
system:
  scope: deep
  description: Drawing out what someone saw without adding to it.
