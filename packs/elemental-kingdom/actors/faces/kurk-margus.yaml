name: Warlord Kurk-Margus
type: face
img: assets/portraits/elemental-kingdom/kurk-margus.svg
system:
  strengths:
    - Massive Stature
    - Berserker Rage
  weakness: Burning With Hunger
  description: |
    The warlord of the Ork host. Kurk-Margus stands as high as a gatehouse door and carries a morningstar to
    match. He killed the last leader of [the Radiant Order](@items/factions/radiant-order) in single combat,
    and ate him while both armies watched. Fed, he is a patient general. But the young ones eat first, and
    when he is hungry he will charge anything.

    Before battle he chants his deeds, and his promise to the host. "I broke the Red Tower. I drank the ford
    dry. I will bring you to grass, and there we will stop."

    The Face of [the Charred Ones](@items/factions/charred-ones).
