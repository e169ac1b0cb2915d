name: Judith Cohen
type: face
img: assets/portraits/quiet-revolution/judith-cohen.svg
system:
  strengths:
    - Radiant Smile
    - Diplomatic
  weakness: Overly Trusting
  description: |
    The founder of the city's interfaith society. Judith began it in middle age, with a borrowed hall and her
    own coffee urn. She is Jewish, from Snowdon, delighted by everyone else's religion, and forever late with
    a book about what they have in common. She gets sworn enemies to the same table, where her smile makes it
    embarrassing to leave. She has never checked a reference in her life.

    Bad news only encourages her. "He said that? Wonderful, so he's talking! Come Friday, I'll put you next to
    each other. Are you allergic to anything?"

    The Face of [the Society of Religious Understanding](@items/factions/religious-understanding).
