name: Mental Illness
type: talent
added:
  - description
system:
  scope: common
  description: Recognizing a person in crisis, and being someone they can safely talk to.
