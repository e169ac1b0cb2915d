name: Royal Bloodline
type: talent
added:
  - description
system:
  scope: deep
  description: Who descends from whom, and how near it puts them to the throne.
