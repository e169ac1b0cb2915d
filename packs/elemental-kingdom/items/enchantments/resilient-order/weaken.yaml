name: Weaken
type: talent
added:
  - description
system:
  scope: deep
  description: Working a century of frost into a wall or a limb.
