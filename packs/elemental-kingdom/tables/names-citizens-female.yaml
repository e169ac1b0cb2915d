name: "Elemental Kingdom: Citizen Women's Names"
role: names
results:
  - Ana
  - Dijana
  - Elena
  - Emira
  - Jasminka
  - Jovana
  - Katarina
  - Manda
  - Milena
  - Mirjana
  - Nada
  - Natasa
  - Sanja
  - Selma
  - Sonja
  - Vesna
