name: Disguise
type: talent
added: true
system:
  scope: common
  description: Another person's clothes, walk and reasons for being here.
