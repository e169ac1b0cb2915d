name: Headsman Gisaku
type: face
img: assets/portraits/neonihon/headsman-gisaku.svg
system:
  strengths:
    - Village Hardship
    - Defiance
  weakness: Peasant
  description: |
    The headman of Otawa. Gisaku bows exactly as low as the law requires, and his knees crack when he does it.
    He knows how many days a family can live on bamboo shoots, because he has counted. He answers for four
    hundred people, and on the peaks his word is not even written down.

    The angrier he is, the more humbly he speaks. "Certainly, my lord. Will my lord be good enough to choose
    which of us starves?"

    The Face of [Otawa](@items/factions/otawa).
