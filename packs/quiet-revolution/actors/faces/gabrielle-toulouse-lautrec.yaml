name: Gabrielle Toulouse-Lautrec
type: face
img: assets/portraits/quiet-revolution/gabrielle-toulouse-lautrec.svg
system:
  strengths:
    - Sociology
    - Ethnic Minorities
  weakness: Burnout
  description: |
    The one person at City Hall who calls back. Gabrielle wrote her master's thesis at UQAM on Québec's
    immigrant communities, then joined the city to put it to use. She is a junior outreach officer with no
    budget, and every community group in the borough has her cell. She knows who really speaks for a street,
    and who only says so. Last week she slept through her métro stop twice.

    "Sorry, sorry, I'm walking into a thing, is this the mould or the mosque parking? Because I did warn them,
    it's in Appendix F, sorry, that's my other phone."

    The Face of [the City Bureaucracy](@items/factions/bureaucracy).
