name: "Quiet Revolution: Women's Names"
role: names
results:
  - Anne
  - Catherine
  - Marie-Claude
  - Marie-Pierre
  - Louise
  - Charlotte
  - Mélanie
  - Sylvie
  - Hélène
  - Rosalie
  - Isabelle
  - Lise
  - Annik
  - Marjolaine
  - Eleni
  - Sadia
