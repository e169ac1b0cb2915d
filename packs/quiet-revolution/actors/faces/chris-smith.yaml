name: Chris Smith, Walmarde Canada, Regional Executive
type: face
img: assets/portraits/quiet-revolution/chris-smith.svg
system:
  strengths:
    - Corporate Representative
    - Logistics
  weakness: Minimal French
  description: |
    Walmarde's man in Québec, by way of California. He came to open the regional office, and had the trucks
    running through his first blizzard. He is handsome, tireless and cleared to sign for very large sums. Two
    tutors in, his French will just about order a sandwich, and he has agreed to at least one thing by smiling
    at the wrong moment. One great quarter and he can go home.

    "Bonjour-hi! Love the energy. So I'm hearing 'search warrant', and I'm wondering how we make that a win
    for both teams."

    The Face of [the International Corporations](@items/factions/corporations).
