name: Philosophy
type: talent
added:
  - description
system:
  scope: common
  description: Arguing about how to live, and finding the crack in another's reasons.
