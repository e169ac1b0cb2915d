name: Chuganji Ryoko, Chief Negotiator
type: face
img: assets/portraits/neonihon/chuganji-ryoko.svg
system:
  strengths:
    - Political Favours
    - X 31-Cybereye Implant
  weakness: Drug Abuse
  description: |
    The Board's chief negotiator. Ryoko has electric-blue hair, a face full of rings and a low, soothing
    voice. Her Nakumura cybereye reads a pulse across a table, and every director owes her something. She
    works on stimulants, and her hands stay under the table.

    She never says no. "That would be difficult," means no. "I will take it back with me," means that you
    should leave the city.

    The Face of [Shirane](@items/factions/shirane).
