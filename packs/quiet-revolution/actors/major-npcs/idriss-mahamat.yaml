name: Idriss Mahamat
type: majorNpc
img: assets/portraits/quiet-revolution/idriss-mahamat.svg
added: true
system:
  pronouns: he/him
  strengths:
    - Never Forgets a Face
  description: |
    The cook at Le Cèdre Bleu. Idriss taught geometry in N'Djamena, and makes the best kibbeh in
    Saint-Laurent. His French is more correct than the minister's. He tutors half the street's children at the
    back table, for nothing, and is hard on sloppy work.

    He takes any question as a proof, one step at a time. "Let us begin with what is given, madame. No. That
    is what you suppose. What is *given*?"
