name: Ishikawa Ren
type: majorNpc
img: assets/portraits/neonihon/ishikawa-ren.svg
added: true
system:
  pronouns: he/him
  strengths:
    - Knows Every Bolt of the Stair
  description: |
    The brakeman who dropped the sling. Ren is twenty, and this is his first posting. He pulled the lever that
    the manual says to pull, and thirty people lived. He has been given a commendation, and a room with a
    guard outside it.

    He stands when anyone enters, and answers as if from a form. "Ishikawa, brakeman, second class. No, sir. I
    was not hurt."
