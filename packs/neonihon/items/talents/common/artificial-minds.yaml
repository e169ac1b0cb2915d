name: Artificial Minds
type: talent
added: true
system:
  scope: common
  description: Talking with, repairing and reasoning about machines that pray.
