name: Nakumura Atsushi, Sensor Technician
type: face
img: assets/portraits/neonihon/nakumura-atsushi.svg
system:
  strengths:
    - Sensor Systems
    - Jury-rigging
  weakness: The Lowland Acid Storms
  description: |
    A Nakumura technician, hung with instruments. Atsushi is short and broad, and beeps as he walks. Give him
    a rice cooker and an hour, and he will give you a seismograph. He has sent eleven memoranda upstairs about
    the weather, and cannot go over his section chief's head. The acid rain terrifies him.

    He apologises in the middle of his sentences. "It's noise, excuse me, it's certainly noise, only it stops,
    sorry, when we talk."

    The Face of [Nakumura](@items/factions/nakumura).
