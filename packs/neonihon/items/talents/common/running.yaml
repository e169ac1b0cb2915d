name: Running
type: talent
added: true
system:
  scope: common
  description: Covering bad road faster than the weather does.
