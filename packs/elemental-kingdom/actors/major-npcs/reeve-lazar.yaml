name: Reeve Lazar
type: majorNpc
img: assets/portraits/elemental-kingdom/reeve-lazar.svg
added: true
system:
  pronouns: he/him
  strengths:
    - The Tenants Stand with Him
  description: |
    The reeve of the sixty marsh families. They sold their oxen to sow that ground. The wheat is three
    fingers high, and it is all that Bragor will have to eat next year. Lazar has never thrown a stone at a
    refugee, and has stopped others who would. He has also had every fence post sharpened.

    He takes off his cap to refuse you. "Wheat won't grow under a tent. I didn't make it so."
