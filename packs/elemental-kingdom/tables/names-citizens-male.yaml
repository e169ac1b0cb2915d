name: "Elemental Kingdom: Citizen Men's Names"
role: names
results:
  - Aleksandar
  - Asim
  - Baltazar
  - Berne
  - Davor
  - Dragen
  - Dzevat
  - Ivan
  - Jovan
  - Lazar
  - Marko
  - Milan
  - Murat
  - Nermin
  - Pedrag
  - Stipe
