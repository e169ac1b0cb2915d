name: Ando1573
type: face
img: assets/portraits/neonihon/ando1573.svg
system:
  strengths:
    - Human Emotions
    - Messenger
  weakness: The Laws of Robotics
  description: |
    An android who carries the Shrine Tenders' post. There are many Andos on the roads; this one waits while
    its letters are read, and studies the faces. It will cross a flooded gorge for a postcard. The old laws
    are etched beneath its faith: it cannot harm a human or easily refuse one, and nobody has told it whom the
    word covers.

    It asks one question too many. "You have read it twice, and it has not changed. May I ask what the second
    time was for?"

    The Face of [the Shrine Tenders](@items/factions/shrine-tenders).
