name: Rinzei531 Bodhisattva
type: face
img: assets/portraits/neonihon/rinzei531.svg
system:
  strengths:
    - Philosophy
    - Artificial Intelligence
  weakness: Tangible Solutions
  description: |
    Rinzei531 has no body and borrows whatever can carry a voice: a suit radio, a lift's intercom, a
    child's toy. It is said to have reached the edge of release and turned back for the sake of minds
    still waking. Calm and exact, it can take any argument apart so gently that the loser feels rested.
    Ask it how to get a cart out of a ditch and you will learn a great deal about wanting.

    **It wants** no mind to wake alone. **It says:** "Before we discuss who owns her, shall we ask her?"

    The Face of [the Dreamers](@items/factions/dreamers).
