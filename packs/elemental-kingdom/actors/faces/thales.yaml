name: Thales
type: face
img: assets/portraits/elemental-kingdom/thales.svg
system:
  strengths:
    - Infiltration
    - The Rite of Stolen Faces
  weakness: Hellan Immigrant
  description: |
    Young, androgynous and easy to overlook, Thales is sent to join crowds, crews and congregations and
    learn what they are hiding. The rite changes everything but the sea-green eyes. Thales came from the
    Hellan Republic, so however good the report, a superior has it checked, and the names in it are often
    those of old neighbours.

    **Thales wants** to be trusted once while wearing their own face. **Thales says:** "We have met four
    times. You were kind on three of them."

    The Face of [the Flowing Order](@items/factions/flowing-order).
