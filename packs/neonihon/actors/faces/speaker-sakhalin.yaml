name: Speaker Sakhalin
type: face
img: assets/portraits/neonihon/speaker-sakhalin.svg
system:
  strengths:
    - Subtle Persuasion
    - Network of Contacts
  weakness: Physically Frail
  description: |
    The grandmother who speaks for the Guild. Sakhalin is round, sharp-eyed and always shelling something. She
    has a godchild on every barge and in half the kitchens of Kita City. Her heart is weak, and each trip to
    the thin air of the peaks costs her a week in bed.

    She has never been heard to ask for anything. "How is your mother? Did the boat we lent her last? Good,
    good. No, it was nothing. Sit down."

    The Face of [the Guild](@items/factions/guild).
