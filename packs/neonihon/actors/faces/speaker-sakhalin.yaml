name: Speaker Sakhalin
type: face
img: assets/portraits/neonihon/speaker-sakhalin.svg
system:
  strengths:
    - Subtle Persuasion
    - Network of Contacts
  weakness: Physically Frail
  description: |
    Round, grandmotherly and always in the middle of shelling something, Sakhalin asks after your mother
    by name. She has a godchild on every barge and in half the kitchens of Kita City. People leave her
    table convinced that they have had an idea. Her eyes miss nothing, but her heart is failing, and each
    trip up to the thin air of the peaks costs her a week in bed.

    **She wants** to see the law changed while she can still read it. **She says:** "You'll know best, of
    course. Have another dumpling."

    The Face of [the Guild](@items/factions/guild).
