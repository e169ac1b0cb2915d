name: Tasers
type: talent
added:
  - description
system:
  scope: deep
  description: Their range, their logs, and whose heart will not stand one.
