name: "Quiet Revolution: Family Names"
role: familyNames
description: Women in Québec keep their own family name when they marry, and many children carry both parents' names, joined by a hyphen.
results:
  - Tremblay
  - Gagnon
  - Roy
  - Bouchard
  - Gauthier
  - Morin
  - Fortin
  - Gagné
  - Ouellet
  - Pelletier
  - Bélanger
  - Leblanc
  - Ahmed
  - Lopez
  - Awashish
  - Phipps
  - MacDonald
  - Abbott
  - Arsenault
  - Nguyen
