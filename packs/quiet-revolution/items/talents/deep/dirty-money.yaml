name: Dirty Money
type: talent
added:
  - description
system:
  scope: deep
  description: How a bag of cash becomes a restaurant's best month.
