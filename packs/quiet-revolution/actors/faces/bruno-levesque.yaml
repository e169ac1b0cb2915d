name: Bruno Lévesque
type: face
img: assets/portraits/quiet-revolution/bruno-levesque.svg
system:
  strengths:
    - Famous Actor
    - Activist
  weakness: Wheelchair
  description: |
    Everyone in Québec can quote a Lévesque film, and he uses the awards as doorstops. Since a car crash he
    has used a wheelchair, and has put his fame to work for the French language and the artists who live by
    it. He is funny, vain and superb on a picket line. The city obstructs him more than his opponents do: it
    is all stairs and snowbanks, and officials who wish to avoid him simply meet on the second floor.

    **He wants** to hear children on the métro quarrelling in French, fifty years from now. **He says:**
    "Make all the mistakes you like, my friend. Only make them in French."

    The Face of [the Guardians of the French Language](@items/factions/french-guardians).
