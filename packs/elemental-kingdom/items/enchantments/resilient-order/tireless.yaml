name: Tireless
type: talent
added:
  - description
system:
  scope: deep
  description: Marching, digging or keeping watch for days without rest.
