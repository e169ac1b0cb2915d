name: Lord Egzon the Golden
type: face
img: assets/portraits/elemental-kingdom/egzon.svg
system:
  strengths:
    - Political Status
    - Informant Network
  weakness: Elven Oaths
  description: |
    The Queen's Lord Treasurer. Since the King died she has leaned on nobody so much. Egzon has an informer
    in every household that matters, and he loathes foreigners of all kinds, loudly. He keeps his windows
    shut in all weathers, and goes grey in the face when the wind rises.

    He never speaks in his own name. It is always "Her Majesty would be grieved", or "It is felt that you
    should go home."

    The Face of [the Queen's Court](@items/factions/court).
