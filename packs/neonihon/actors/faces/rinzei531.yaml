name: Rinzei531 Bodhisattva
type: face
img: assets/portraits/neonihon/rinzei531.svg
system:
  strengths:
    - Philosophy
    - Artificial Intelligence
  weakness: Tangible Solutions
  description: |
    A teacher with no body. Rinzei531 borrows whatever can carry a voice: a suit radio, an intercom, a child's
    toy. It has vowed not to rest while any mind must wake alone. It can take an argument apart so gently that
    the loser feels rested, but cannot tell you how to get a cart out of a ditch.

    It leaves long silences, and then asks something short. "Who owns her? I see. Has she been asked?"

    The Face of [the Dreamers](@items/factions/dreamers).
