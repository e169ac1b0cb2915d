name: Warlord Kurk-Margus
type: face
img: assets/portraits/elemental-kingdom/kurk-margus.svg
system:
  strengths:
    - Massive Stature
    - Berserker Rage
  weakness: Burning With Hunger
  description: |
    Kurk-Margus stands as high as a gatehouse door and carries a morningstar to match. He killed the last
    leader of [the Radiant Order](@items/factions/radiant-order) in single combat, and ate him while both
    armies watched. A fire that size needs constant feeding. He can plan a campaign when he has eaten, but
    he gives his share to the young ones more often than he lets on, and then he will charge anything.

    **He wants** to lead the host to a place where it can stop. **He says:** "Behind me is ash. Behind you
    is cattle. What would you do?"

    The Face of [the Charred Ones](@items/factions/charred-ones).
