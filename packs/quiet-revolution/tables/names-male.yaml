name: "Quiet Revolution: Men's Names"
role: names
results:
  - Joseph
  - Pierre
  - Jean
  - Charles
  - Louis
  - André
  - Paul
  - François
  - Serge
  - William
  - Gilles
  - Yvon
  - Marcel
  - Thomas
  - Maurice
  - Moustafa
