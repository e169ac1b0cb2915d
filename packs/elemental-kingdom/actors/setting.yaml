name: The Elemental Kingdom
type: setting
img: assets/emblems/elemental-kingdom/setting.svg
system:
  genre: Fantasy under Siege
  attributes:
    body: { level: 4 }
    heart: { level: 2 }
    mind: { level: 3 }
    spark: { level: 3 }
  description: |
    Your grandmother remembers when we had neighbours.

    In the north, the Dwarves walked their mountains over an empire. In the south, the Elves did a few
    small favours, and a realm cut its own throat. In the west, the wise drank from their wells and became
    Snatchers. In the east there is only ash, and the Orks coming across it with fire in their hands.

    Everyone who could run has run here. There is nowhere further to go.

    So we learned the enemy's magic. Four Orders hold the four borders, with stone, wind, water and flame.
    We cheer when they ride through, and we call the children indoors, because that power leaves nobody as
    it found them.
beliefs:
  - Empathy is weakness
  - Outsiders are stealing our land
  - Anger is the ultimate power
  - Everyone has a price
