name: The Honourable Lucien Lavoie, Prime Minister of Québec
type: face
img: assets/portraits/quiet-revolution/lucien-lavoie.svg
system:
  strengths:
    - Public Opinion
    - Sovereignty
  weakness: Election Irregularities
  description: |
    The premier, with an election on his mind. Fifteen years ago he was running an arts charity and begging
    ministers for grants. Then he won a seat in the National Assembly, and found that he could hear a crowd
    change its mind. He can speak of independence so that both camps go home reassured. He takes great care
    never to ask how his organizers do it.

    Nothing that he says could be used in court. "Nobody is asking anybody to drop anything. One is simply
    thinking aloud, among friends, about the calendar."

    The Face of [the Government of the Day](@items/factions/government).
