name: Justice
type: talent
added:
  - description
system:
  scope: common
  description: Arguing what is owed to whom, when the law has no good answer.
