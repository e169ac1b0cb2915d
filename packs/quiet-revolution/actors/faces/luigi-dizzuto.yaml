name: Luigi Dizzuto, The Sicilian Don
type: face
img: assets/portraits/quiet-revolution/luigi-dizzuto.svg
system:
  strengths:
    - Sicilian Mafia
    - Legally Untouchable
  weakness: Criminal Rivals
  description: |
    The head of the Montréal Mafia, in a cardigan. Balding and comfortable, Dizzuto is often taken for the
    caretaker of the café where he works. He has someone in every trade and has given to every party. He owns
    nothing, signs nothing and has never had so much as a parking ticket. Prosecutors don't worry him. Younger
    men do, and he has moved his chair away from the window.

    He never threatens. He worries about you. "You're still on those tires? With the little one in the back?
    No, no. I'll send somebody."

    The Face of [Organized Crime](@items/factions/organized-crime).
