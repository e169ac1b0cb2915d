name: Judith Cohen
type: face
img: assets/portraits/quiet-revolution/judith-cohen.svg
system:
  strengths:
    - Radiant Smile
    - Diplomatic
  weakness: Overly Trusting
  description: |
    Judith founded the Society in middle age, with a borrowed hall and her own coffee urn. She is Jewish,
    delighted by everyone else's religion, and forever late with a book about what they have in common.
    Between charity boards, she gets sworn enemies to the same table, where her smile makes it embarrassing
    to leave. She has never checked a reference in her life, and a great many people have keys to the
    office.

    **She wants** to be proved right about someone whom everyone else gave up on. **She says:** "Oh, but you
    haven't met him. Come on Friday, I'll put you next to each other."

    The Face of [the Society of Religious Understanding](@items/factions/religious-understanding).
