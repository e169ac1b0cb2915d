name: Kurosan, Shikura Commander
type: face
img: assets/portraits/neonihon/kurosan.svg
system:
  strengths:
    - Military Strategy
    - Prototype Environmental Suit
  weakness: Civilian Etiquette
  description: |
    Sesi's commander in the field. Rain has reached Kurosan's skin on three campaigns, and each left a scar.
    His suit is the only one of its kind, and he keeps it on at dinner. He can hold a valley with thirty
    soldiers. He has never brought a whole company home, and writes to each family himself.

    To civilians he gives orders where a greeting was expected. "Sit. Report. You have four hours of seal."

    The Face of [Sesi](@items/factions/sesi).
