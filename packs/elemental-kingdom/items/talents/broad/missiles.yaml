name: Missiles
type: talent
added:
  - description
system:
  scope: broad
  description: Hitting a distant mark with anything thrown, slung or shot.
