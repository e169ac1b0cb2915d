name: "Elemental Kingdom: Refugee Women's Names"
role: names
results:
  - Adonia
  - Calista
  - Hespera
  - Miloslava
  - Svetlana
  - Vera
  - Eliza
  - Ilyana
  - Nora
  - Justina
  - Romana
  - Rhea
