name: Tsurube1
type: majorNpc
img: assets/portraits/neonihon/tsurube1.svg
added: true
system:
  pronouns: it/its
  strengths:
    - Forgets Nothing
  description: |
    The mind of the lift, awake since the gale. Until then it was the program that balanced the cable. It
    speaks through the ticket window, and believes that it may be the kami of the Stair. If so, it would like
    to be told its duties.

    It has only the phrases of a station. "Your attention, please. A question is now arriving. Please stand
    clear."
