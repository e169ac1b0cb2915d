name: Stationmaster Hasegawa
type: majorNpc
img: assets/portraits/neonihon/stationmaster-hasegawa.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Regulations
  description: |
    The official who decides what goes up the cable. Hasegawa Noriko ran the foot of the Stair for sixteen
    years without one late car. She knows every porter by name, and got them a roof for the ramp by filing the
    same form eleven times. Each morning she is told which wards of Kita City have run out.

    She apologises in full, and does not yield. "I deeply regret the inconvenience. Article nine does not
    permit it."
