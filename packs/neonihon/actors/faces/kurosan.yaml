name: Kurosan, Shikura Commander
type: face
img: assets/portraits/neonihon/kurosan.svg
system:
  strengths:
    - Military Strategy
    - Prototype Environmental Suit
  weakness: Civilian Etiquette
  description: |
    Rain has got through to Kurosan's skin on three campaigns, and each left its own scar. The suit he
    wears now is the only one of its kind, lacquered and crested like a museum piece, and he keeps it on
    at dinner. He can read a valley at a glance and hold it with thirty soldiers. Among civilians he gives
    orders where a greeting was expected, and never learns why the room went cold.

    **He wants** to bring a whole company home, once. **He says:** "You have four hours of seal. Spend
    them how you like."

    The Face of [Sesi](@items/factions/sesi).
