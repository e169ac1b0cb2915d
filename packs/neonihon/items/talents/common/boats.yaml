name: Boats
type: talent
added: true
system:
  scope: common
  description: Working a barge through the delta or a fishing boat through scalding surf.
