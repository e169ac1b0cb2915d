name: The Shrine Tenders
type: faction
img: assets/emblems/neonihon/shrine-tenders.svg
added:
  - agendas
system:
  belief: We are nothing without our traditions
  mandate: To maintain the roads and shrines for travellers
  face: actors/faces/ando1573
  agendas:
    - Build a new grand shrine in the ruins of a disused communications tower
    - Close the only road to Fukuoka until Embei hands over the officer who shot a courier
    - Reopen the abandoned pilgrim trail through the valley where three survey teams vanished
  description: |
    Wherever a lowland road runs, a small wooden Shinto shrine stands beside it, and somebody has swept
    the step. The Tenders mend the paths, raise new shrines and ask the kami's favour for colonist,
    henomin and android without distinction. Since they are walking anyway, they carry the post. Nearly
    every word between the villages and the peaks passes through their satchels, and they are proud of
    never having read one.

    *The first sample Agenda comes from the author's example of play.*
