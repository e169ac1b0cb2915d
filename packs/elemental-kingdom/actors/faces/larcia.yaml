name: Larcia, the Eternal Aegis
type: face
img: assets/portraits/elemental-kingdom/larcia.svg
system:
  strengths:
    - Immortal
    - Indestructible
  weakness: Alone Forever
  description: |
    More than a century ago, a young scholar of the Order picked up a Dwarven shield to read the
    inscription. She has been a living statue ever since. Nothing can hurt Larcia and she does not age. She
    has held tunnels alone for weeks and walked out from under fallen peaks. She has also buried everyone
    she knew, three times over, and cannot feel a hand laid on her own.

    **She wants** to finish translating the shield, in case it says how to put it down. **She says:** "Stand
    behind me. No, do not tell me your name."

    The Face of [the Resilient Order](@items/factions/resilient-order).
