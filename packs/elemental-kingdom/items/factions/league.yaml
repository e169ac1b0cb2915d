name: The Merchant League
type: faction
img: assets/emblems/elemental-kingdom/league.svg
added:
  - agendas
system:
  belief: Everyone has a price
  mandate: To maintain the trade network
  face: actors/faces/kamal
  agendas:
    - Deliver a shipment of enchanted weapons to a provincial village for almost nothing
    - Call in Duke Vladko's debts and take Svetlar's roads and bridges as payment
    - Buy safe passage for its barges from the Snatchers, paying in convicts
  description: |
    League wagons feed the army, supply the four Orders and give the provinces a reason to stay in one
    kingdom. Its members say that they barely make a living by it, and of the carters this is true. But a
    siege is a seller's market. The merchants with the fewest scruples have grown the richest, and have
    begun to spend the profit on judges, offices and seats near [the Court](@items/factions/court).

    *The first sample Agenda comes from the author's example of play.*
