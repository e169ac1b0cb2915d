name: Criminal Law
type: talent
added:
  - description
system:
  scope: common
  description: Warrants, charges and what a judge will throw out.
