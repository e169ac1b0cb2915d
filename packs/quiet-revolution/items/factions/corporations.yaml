name: Multinationales - International Corporations
type: faction
img: assets/emblems/quiet-revolution/corporations.svg
added:
  - agendas
system:
  belief: Absolute power corrupts the best natures
  mandate: To make maximum profits
  face: actors/faces/chris-smith
  agendas:
    - Close the Walmarde warehouse on the day that its six hundred workers vote to unionize
    - Buy up a block of family shops in Côte-des-Neiges and evict them all for a superstore
    - Take the French sign law to court, and threaten to move five head offices to Toronto
  description: |
    Seen from head office, Montréal is a fine market: the customers live close together, and the taxpayer
    covers the staff's health care. The drawbacks are the regulations, the corporate taxes and the cost of
    doing everything over again in French. The companies lobby against all three, and give generously to
    federalists, since a new border would mean new paperwork. They employ tens of thousands, and a threat to
    leave for Toronto gets a minister on the phone within the hour.
