name: "NeoNihon: Family Names"
role: familyNames
added: true
description: Colonists put the family name first. Henomin go by a given name and their village, and androids by a name and a serial number.
results:
  - Aoki
  - Endo
  - Fujimoto
  - Hasegawa
  - Higa
  - Ishikawa
  - Kaneshiro
  - Maeda
  - Nishimura
  - Ogawa
  - Sakamoto
  - Takeda
  - Ueno
  - Yamashiro
