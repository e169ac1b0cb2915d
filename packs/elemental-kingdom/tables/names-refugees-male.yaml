name: "Elemental Kingdom: Refugee Men's Names"
role: names
results:
  - Acheron
  - Dimitrios
  - Vasilios
  - Dobromir
  - Radek
  - Zelislav
  - Andrei
  - Kristo
  - Petko
  - Crassus
  - Flavian
  - Marius
