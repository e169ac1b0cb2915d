name: Heritage Sites
type: talent
added:
  - description
system:
  scope: deep
  description: The protected buildings, their forgotten cellars, and who would gain if one burned.
