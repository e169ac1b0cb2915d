name: Stationmaster Hasegawa
type: majorNpc
img: assets/portraits/neonihon/stationmaster-hasegawa.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Regulations
  description: |
    The official who decides what goes up the cable. Hasegawa Noriko has run the foot of the Cloud Stair for
    sixteen years without one late car. She knows every porter by name, and got them a roof for the ramp by
    filing the same form until someone gave in. She also knows how many days of rice are left in Kita City,
    and which districts will run out first.

    **She wants** the Stair moving before anyone is sent to move it. **She says:** "I did not write the
    tariff. I can only tell you which column he is in."
