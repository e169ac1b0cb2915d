name: Pierre Bergeron
type: face
img: assets/portraits/quiet-revolution/pierre-bergeron.svg
system:
  strengths:
    - Constitutional Law
    - Political Connections
  weakness: Political enemies
  description: |
    The lawyer who has Québec's constitution in his desk. Once a provincial minister, Bergeron revises it
    every summer, for the day when there is a country to go with it. He lobbies from breakfast to midnight,
    and there is hardly a judge or deputy whom he has not taught, hired or humiliated in public. They have
    long memories, and some sit on his own side.

    Every conversation is a cross-examination. "You said 'the law', officer. Whose? Signed when? By Québec?
    Take your time."

    The Face of [the Sovereignty Movement](@items/factions/sovereigntists).
