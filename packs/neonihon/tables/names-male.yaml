name: "NeoNihon: Men's Names"
role: names
added: true
results:
  - Daichi
  - Eiji
  - Hayato
  - Heihachi
  - Isamu
  - Kenzo
  - Manzo
  - Noboru
  - Rikichi
  - Shohei
  - Takumi
  - Wataru
  - Yohei
