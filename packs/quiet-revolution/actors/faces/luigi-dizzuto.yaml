name: Luigi Dizzuto, The Sicilian Don
type: face
img: assets/portraits/quiet-revolution/luigi-dizzuto.svg
system:
  strengths:
    - Sicilian Mafia
    - Legally Untouchable
  weakness: Criminal Rivals
  description: |
    A balding, comfortable man in a cardigan with a hole at the elbow, Dizzuto is often mistaken for the
    caretaker of the café where he works. He has someone in every trade and has contributed to every party.
    He owns nothing, signs nothing and has never been convicted of so much as bad parking. Prosecutors do
    not worry him. Younger men do, and lately he has moved his chair away from the window.

    **He wants** to die in his bed, with the city in good order. **He says:** "Suppose you did put me away.
    Have you met the people who come next?"

    The Face of [Organized Crime](@items/factions/organized-crime).
