name: Hellan Culture
type: talent
added:
  - description
system:
  scope: deep
  description: The plays, schools and assemblies of the drowned Republic.
