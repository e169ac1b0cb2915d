name: Larcia, the Eternal Aegis
type: face
img: assets/portraits/elemental-kingdom/larcia.svg
system:
  strengths:
    - Immortal
    - Indestructible
  weakness: Alone Forever
  description: |
    A living statue, sworn to the Resilient Order. More than a century ago she was a young scholar, who
    picked up a Dwarven shield to read the inscription. Nothing can hurt Larcia now, and she does not age.
    She has held tunnels alone for weeks and walked out from under fallen peaks. She has buried everyone she
    knew, three times over, and cannot feel a hand laid on her own.

    Half the inscription is still unread. She spends words as if each had to be carved. "Behind me. Now."

    The Face of [the Resilient Order](@items/factions/resilient-order).
