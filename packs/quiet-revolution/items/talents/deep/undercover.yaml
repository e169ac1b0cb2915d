name: Undercover
type: talent
added:
  - description
system:
  scope: deep
  description: Living under another name for months, and answering to it when woken.
