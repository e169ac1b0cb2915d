name: Nakumura Atsushi, Sensor Technician
type: face
img: assets/portraits/neonihon/nakumura-atsushi.svg
system:
  strengths:
    - Sensor Systems
    - Jury-rigging
  weakness: The Lowland Acid Storms
  description: |
    You hear Atsushi before you see him: a short, broad man who clatters and beeps under a dozen
    instruments, most of them repaired with parts of the others. Give him a rice cooker and an hour and he
    will give you a seismograph. He has found a pattern in the weather data that nobody upstairs will look
    at. Proving it means going down into the acid rain, which ruins his gear and terrifies him.

    **He wants** someone else to check his figures. **He says:** "That's probably noise. It's just that it
    stops when we talk."

    The Face of [Nakumura](@items/factions/nakumura).
