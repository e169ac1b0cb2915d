name: Bruno Lévesque
type: face
img: assets/portraits/quiet-revolution/bruno-levesque.svg
system:
  strengths:
    - Famous Actor
    - Activist
  weakness: Wheelchair
  description: |
    The movie star who fights for French. Everyone in Québec can quote a Lévesque film, and he uses the awards
    as doorstops. Since a car crash he has used a wheelchair, and has put his fame to work for the language
    and the artists who live by it. He is vain, generous and superb on a picket line. The city is all stairs
    and snowbanks, and officials who wish to avoid him meet on the second floor.

    He plays everything to the balcony. "Make mistakes, my friend! Enormous ones! Massacre the subjunctive!
    But do it *en français*!"

    The Face of [the Guardians of the French Language](@items/factions/french-guardians).
