name: The Envoy
type: face
img: assets/portraits/neonihon/the-envoy.svg
system:
  strengths:
    - Slaughter
    - Acid Storms
  weakness: Human Communication
  description: |
    A ball of tendrils, taller than a door. The Envoy rolls out of the rain and stops at what it hopes is a
    polite distance. Of all its people it thinks best of the Two-legs, and it has been granted a little time
    to find an answer other than killing them. It is very good at killing them. It has tried gifts, mimicry
    and arranging things in rows, and each attempt was reported as an attack.

    It has few words, and repeats them with a hiss like a radio's. "Is anyone receiving."

    The Face of [the natives](@items/factions/natives).
