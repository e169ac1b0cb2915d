name: Guild Ledgers
type: talent
added: true
system:
  scope: deep
  description: Who owes what to whom in every village on the river.
