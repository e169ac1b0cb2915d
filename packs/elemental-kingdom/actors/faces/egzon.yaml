name: Lord Egzon the Golden
type: face
img: assets/portraits/elemental-kingdom/egzon.svg
system:
  strengths:
    - Political Status
    - Informant Network
  weakness: Elven Oaths
  description: |
    Since the King died, the Queen has leaned on nobody so much as her Lord Treasurer. Egzon has an informer
    in every household that matters, and he loathes foreigners of all kinds, loudly. He has also sworn oaths
    to the Elves. Now and then he leaves a council to open a certain window or misdate a letter, and comes
    back grey in the face.

    **He wants** to find out what his small errands are adding up to. **He says:** "Her Majesty would be so
    distressed to hear of this. That is why she will not."

    The Face of [the Queen's Court](@items/factions/court).
