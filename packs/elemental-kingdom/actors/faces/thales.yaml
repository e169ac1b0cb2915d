name: Thales
type: face
img: assets/portraits/elemental-kingdom/thales.svg
system:
  strengths:
    - Infiltration
    - The Rite of Stolen Faces
  weakness: Hellan Immigrant
  description: |
    A young spy of the Flowing Order. Androgynous and easy to overlook, Thales is sent to join crowds, crews
    and congregations and learn what they are hiding. The rite changes everything but the sea-green eyes.
    Thales came from the Hellan Republic, so however good the report, a superior has it checked, and the
    names in it are often those of old neighbours.

    Within a minute Thales has your accent and your way of standing. In their own face they are shy, and
    leave sentences unfinished.

    The Face of [the Flowing Order](@items/factions/flowing-order).
