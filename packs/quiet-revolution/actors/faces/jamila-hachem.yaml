name: Jamila Hachem
type: face
img: assets/portraits/quiet-revolution/jamila-hachem.svg
system:
  strengths:
    - Québec Culture
    - Lebanese Community
  weakness: Assimilated
  description: |
    The first number that a new family is given. Jamila can fill in any provincial form from memory, and makes
    the best tourtière on her street. Lebanese families leave her kitchen with a lease, a school and a winter
    coat. For twenty years she has worked at belonging, and the language, the prayers and the feast days
    slipped away as she did it. Her two teenage daughters sound like anyone from Laval, and cannot talk to
    their grandmother.

    She speaks in instructions. "Boots off. Sit. Eat that. Now tell it again, and this time don't apologize."

    The Face of [the New Quebecers](@items/factions/new-quebecers).
