name: The Envoy
type: face
img: assets/portraits/neonihon/the-envoy.svg
system:
  strengths:
    - Slaughter
    - Acid Storms
  weakness: Human Communication
  description: |
    It comes rolling out of the rain, a loose ball of tendrils taller than a door, and stops at what it
    hopes is a polite distance. Of all its people, the Envoy thinks best of the Two-legs, and it has been
    granted a little time to find an answer other than killing them. It is very good at killing them. It
    has tried gifts, mimicry and arranging things in rows, and every attempt has been reported as an
    attack.

    **It wants** to be understood once before its time runs out. **It says,** in a dead surveyor's voice:
    "Is anyone receiving. Is anyone receiving."

    The Face of [the natives](@items/factions/natives).
