name: Sergeant-Detective Réal Gagnon
type: majorNpc
img: assets/portraits/quiet-revolution/real-gagnon.svg
added: true
system:
  pronouns: he/him
  strengths:
    - Everyone on the Force Owes Him
  description: |
    The arson squad's senior man, days from retirement. He can tell how a fire began from the smell of his own
    coat. He trained half the precinct, stood godfather to its children, and runs the widows' fund out of a
    cookie tin. His party is Friday, at Le Norman, and you have all signed the card.

    He calls everyone *mon grand* or *ma grande*, and never uses a verb that he can do without. "Old building,
    old wires. Go home, y fait frette."
