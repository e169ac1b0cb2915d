name: Marcel Côté
type: face
img: assets/portraits/quiet-revolution/marcel-cote.svg
system:
  strengths:
    - Police Patrons
    - Barkeep
  weakness: Rebellious Son
  description: |
    Marcel keeps Le Norman, a British pub next door to the precinct, and has been pouring for the police
    since the present chief was a cadet. He knows who drinks to celebrate and who has started coming in at
    noon. Half the force owes him a tab or a ride home. He has called in those favours only for his son, who
    despises the customers and is now getting into the kind of trouble that a favour will not fix.

    **He wants** to see his son's name over the door. **He says:** "This one's on the house. Now, it's
    nothing, it's only that the boy hasn't been home."

    The Face of [the Association of Small Businesses](@items/factions/small-businesses).
