name: Lebanese-Canadian
type: talent
added:
  - description
system:
  scope: deep
  description: The families, parishes, mosques and bakeries of Lebanese Montréal, from the inside.
