name: Jamila Hachem
type: face
img: assets/portraits/quiet-revolution/jamila-hachem.svg
system:
  strengths:
    - Québec Culture
    - Lebanese Community
  weakness: Assimilated
  description: |
    Jamila can fill in any provincial form from memory, and makes the best tourtière on her street. Lebanese
    families are sent to her in their first week, and leave with a lease, a school and a winter coat. For
    twenty years she has worked at belonging, and she raised two daughters whom nobody would take for
    outsiders. The language, the prayers and the feast days slipped away as she did it. Now the girls are
    teenagers, and cannot talk to their grandmother.

    **She wants** to hear from her daughters that it was worth it. **She says:** "Sit, eat. Then we will
    practise what you are going to tell them."

    The Face of [the New Quebecers](@items/factions/new-quebecers).
