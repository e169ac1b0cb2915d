name: The Desperate Refugees
type: faction
img: assets/emblems/elemental-kingdom/refugees.svg
added:
  - agendas
system:
  belief: Anger is the ultimate power
  mandate: To build a new home for our families
  face: actors/faces/berthegund
  agendas:
    - Create a shanty town outside the city of Jerica
    - Break open the League's granary in Bragor City and share it out before the snow
    - Move into a dead lord's empty estate, and sow its fields while the heirs are still in court
  description: |
    They come from four directions and have no language in common. They left their houses and holy places
    behind, and brought their children, the clothes they stood in and perhaps a door key. The Kingdom met
    them with suspicion and sometimes with stones. In camps of sailcloth and turf, magistrates and goatherds
    now dig the same drains, and try to turn grief and fury into somewhere to live. The largest camp lies
    outside Bragor, and has just elected a council.

    *The first sample Agenda comes from the author's example of play.*
