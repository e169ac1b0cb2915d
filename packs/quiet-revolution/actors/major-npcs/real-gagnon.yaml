name: Sergeant-Detective Réal Gagnon
type: majorNpc
img: assets/portraits/quiet-revolution/real-gagnon.svg
added: true
system:
  pronouns: he/him
  strengths:
    - Everyone on the Force Owes Him
  description: |
    The arson squad's senior man, days from retirement. He can tell you how a fire began from the smell of
    his own coat. He trained half the precinct, stood godfather to a good many of its children, and runs the
    widows' fund out of a biscuit tin. His retirement party is on Friday, at Le Norman. You have all signed
    the card.

    **He wants** three quiet days. **He says:** "Old building, old wires. Go home, it's cold."
