name: Chuganji Ryoko, Chief Negotiator
type: face
img: assets/portraits/neonihon/chuganji-ryoko.svg
system:
  strengths:
    - Political Favours
    - X 31-Cybereye Implant
  weakness: Drug Abuse
  description: |
    Electric-blue hair, a face full of rings and studs, and a voice like a warm bath: Ryoko has spent her
    middle years ending other people's quarrels. Her Nakumura cybereye reads a pulse across a conference
    table, and everyone on the Board owes her something. She has not got through a negotiation without
    stimulants in six years. The dose is climbing, and her supplier has started asking for small favours.

    **She wants** a signature, and then some sleep. **She says:** "Nobody has to be happy. They only have
    to be here next year."

    The Face of [Shirane](@items/factions/shirane).
