name: Anglophone
type: talent
added:
  - description
system:
  scope: deep
  description: Being at home in English Montréal, where everyone went to school with your cousin.
