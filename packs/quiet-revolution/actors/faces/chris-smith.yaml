name: Chris Smith, Walmarde Canada, Regional Executive
type: face
img: assets/portraits/quiet-revolution/chris-smith.svg
system:
  strengths:
    - Corporate Representative
    - Logistics
  weakness: Minimal French
  description: |
    Walmarde sent Smith from California to open its regional office, and he had the trucks running through
    his first blizzard. He is handsome, tireless and authorised to sign for very large sums. After two
    tutors, his French will just about order a sandwich. He knows that the real meeting happens in the jokes
    he cannot follow, and he has agreed to at least one thing by smiling at the wrong moment.

    **He wants** figures good enough to get him posted home. **He says:** "Bonjour! And that's all I've got.
    What would it take to make this go away?"

    The Face of [the International Corporations](@items/factions/corporations).
