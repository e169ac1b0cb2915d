name: Kamal the Arms Dealer
type: face
img: assets/portraits/elemental-kingdom/kamal.svg
system:
  strengths:
    - Trade Networks
    - Enlightened Self-Interest
  weakness: Love of Luxury
  description: |
    Kamal owns the best coat in the Kingdom, and is rarely out of it. He handles the League's dealings with
    the four Orders, owns more weapons than most dukes, and can get anything to any border within the week. He
    honestly wants the Kingdom to survive, since he keeps his things there. He will take a bad bargain over
    a bad bed, and people have begun to notice.

    **He wants** the war to go on exactly as well as it is going. **He says:** "Pay me after the battle. You
    see how I believe in you?"

    The Face of [the Merchant League](@items/factions/league).
