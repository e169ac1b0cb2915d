name: The Village of Kanata
type: faction
img: assets/emblems/neonihon/kanata.svg
added:
  - agendas
system:
  belief: The greatest honour is to serve your clan
  mandate: Become respected and invaluable to the colonies
  face: actors/faces/headwoman-suki
  agendas:
    - Repel Saika bandit attacks
    - Hand a runaway henomin organiser over to Shirane as proof of the village's loyalty
    - Send the whole fishing fleet into the storm season to fill Kita City's order for the Landing Day feast
  description: |
    In Kanata the women work the paddies and the men take boats out on a sea hot enough to scald. The
    village council has looked at what defiance earns and chosen another course: be so useful, so
    courteous and so well liked by all four clans that none could bear to lose them. Gifts go up the
    mountain with every courier. Other villages call it grovelling, and come to Kanata when they need a
    favour passed along.

    *The first sample Agenda comes from the author's example of play.*
