name: Kamal the Arms Dealer
type: face
img: assets/portraits/elemental-kingdom/kamal.svg
system:
  strengths:
    - Trade Networks
    - Enlightened Self-Interest
  weakness: Love of Luxury
  description: |
    The League's man for arms and supplies. Kamal owns the best coat in the Kingdom and more weapons than
    most dukes, and can get anything to any border within the week. He once brought forty wagons through a
    blizzard, complaining the whole way about the pillows. His handshake has never been broken.

    He is all haste and good cheer, and counts aloud. "Thirty wagons, six days, two bad bridges. Done! Who
    has the wine?"

    The Face of [the Merchant League](@items/factions/league).
