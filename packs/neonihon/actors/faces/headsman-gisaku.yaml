name: Headsman Gisaku
type: face
img: assets/portraits/neonihon/headsman-gisaku.svg
system:
  strengths:
    - Village Hardship
    - Defiance
  weakness: Peasant
  description: |
    Gisaku bows exactly as low as the law requires, and his knees crack when he does it. He has buried
    enough of Otawa to know how many days a family can go on bamboo shoots, and he has stopped being
    afraid of officials. Everything he does is for the village and the kin he has left in it. On the peaks
    none of that counts: a peasant's word is not even written down.

    **He wants** to count the same number of heads next spring. **He says:** "Certainly, my lord. Which of
    us should starve?"

    The Face of [Otawa](@items/factions/otawa).
