name: Murder
type: talent
added:
  - description
system:
  scope: deep
  description: Running a homicide case, from the first hour to the visit to the family.
