name: Les conservateurs catholiques - The Catholic Conservatives
type: faction
img: assets/emblems/quiet-revolution/catholic-conservatives.svg
added:
  - agendas
system:
  belief: You are your culture
  mandate: Conserve our catholic heritage and values
  face: actors/faces/gabriel-paradis
  agendas:
    - Barricade themselves inside a parish church on the eve of its conversion into condos
    - Lead a procession for traditional marriage through the Village on the weekend of Pride
    - Withdraw two hundred children from public school and teach them in a secret academy
  description: |
    For centuries the Church taught Québec, nursed it and kept its language alive. Then, in a decade, Québec
    walked out. This small, loud minority thinks that it was a catastrophe. They point to divorce, empty
    cradles and lonely old age, and they campaign against same-sex marriage and for the Church's return to
    public life. They run a soup kitchen that never closes. Some who eat there grew up in the Church's
    orphanages, and have a lawsuit pending.
