name: Berthegund
type: face
img: assets/portraits/elemental-kingdom/berthegund.svg
system:
  strengths:
    - Angry Mobs
    - The Healing Arts
  weakness: Homeless
  description: |
    The healer whom the refugees follow. In the north, people travelled for days to be treated by
    Berthegund. She brought five of her children south alive, and now sets bones for bread and a dry corner.
    She has delivered or nursed half the camp, and when she walks up to a gate with her sleeves rolled, a
    thousand people walk up behind her.

    She has sworn not to cut her hair until she has a door of her own. She does not plead, and she does not
    say thank you. "I had eight. Ask me again to be patient."

    The Face of [the Desperate Refugees](@items/factions/refugees).
