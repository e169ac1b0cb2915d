name: The Queen's Court
type: faction
img: assets/emblems/elemental-kingdom/court.svg
added:
  - agendas
system:
  belief: Empathy is weakness
  mandate: Maintain the Queen’s rule over her kingdom
  face: actors/faces/egzon
  agendas:
    - Arrest the Duke of Svetlar's envoy for treason before she can petition the Queen
    - Recall a thousand soldiers from the Wall of Ashes to garrison the palace
    - Seize Skadar Province's seed corn for its unpaid taxes
  description: |
    Queen Dzenana is kind, and works until her candles gutter to keep her people alive. She does it from a
    palace in Veceric, on the strength of whatever papers her nobles let through. They have decided that her
    kindness is a danger from which she must be protected. The Court hunts down threats to her throne and to
    its own places around it, keeps the provinces on their knees, and does not ask what that costs a
    commoner.
