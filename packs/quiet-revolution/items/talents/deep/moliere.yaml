name: Molière
type: talent
added:
  - description
system:
  scope: deep
  description: A line for every miser, quack and pious fraud that you will meet.
