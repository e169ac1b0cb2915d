name: "NeoNihon: Women's Names"
role: names
added: true
results:
  - Akane
  - Chiyo
  - Emi
  - Fumiko
  - Hinata
  - Izumi
  - Kiku
  - Mayumi
  - Noriko
  - Reina
  - Shino
  - Tomoe
  - Yae
