name: Marksmanship
type: talent
added: true
system:
  scope: common
  description: Hitting a small thing a long way off, with your world's weapon of choice.
