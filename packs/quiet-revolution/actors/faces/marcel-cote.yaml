name: Marcel Côté
type: face
img: assets/portraits/quiet-revolution/marcel-cote.svg
system:
  strengths:
    - Police Patrons
    - Barkeep
  weakness: Rebellious Son
  description: |
    The owner of Le Norman, where the precinct drinks. He has kept his British pub next door since the chief
    was a cadet, and knows who has started coming in at noon. Half the force owes him a tab or a ride home. He
    has only ever called in those favours for his son, who despises the customers, and whose name he has
    already had painted for the sign.

    He comes at a thing sideways, wiping the bar. "That one's on me. Pis, the family? Good, good. Coudonc,
    it's nothing, but you wouldn't have seen the boy?"

    The Face of [the Association of Small Businesses](@items/factions/small-businesses).
