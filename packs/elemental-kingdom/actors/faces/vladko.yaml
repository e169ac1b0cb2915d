name: Vladko the Great, Duke of Svetlar Province
type: face
img: assets/portraits/elemental-kingdom/vladko.svg
system:
  strengths:
    - Provincial Resources
    - Shielding Smile
  weakness: Deeply Indebted
  description: |
    The eldest of the Provincial Lords. He rides out every morning with a wry smile, so that Svetlar can see
    there is nothing to fear. Vladko can still raise more grain and spears than any other duke, but all of
    it is pledged to lenders, some of it twice. He has no legitimate heir, and looks hard at any young
    person who stops to mend a fence.

    The worse the news, the lighter he makes of it. "Only the one army? And I put on my good boots."

    The Face of [the Provincial Lords](@items/factions/lords).
