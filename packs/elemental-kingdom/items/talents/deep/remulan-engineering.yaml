name: Remulan Engineering
type: talent
added:
  - description
system:
  scope: deep
  description: Arches, aqueducts and mortar, as the buried Empire made them.
