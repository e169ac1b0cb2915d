name: Le mouvement souverainiste - The Sovereignty Movement
type: faction
img: assets/emblems/quiet-revolution/sovereigntists.svg
added:
  - agendas
system:
  belief: The world must change
  mandate: Secure independence for Québec
  face: actors/faces/pierre-bergeron
  agendas:
    - Hold an unofficial referendum across Montréal, in defiance of a court order
    - Publish stolen federal files that name the informers inside the movement
    - Block a royal visitor's motorcade with a hundred thousand people and one enormous flag
  description: |
    Québec has twice been asked whether to go its own way, in 1980 and in 1995, and has twice said no, the
    second time by a hair. These are the people preparing the third question. They want a country with its
    own seat among the nations, run according to its own values. The veterans can tell you where they stood
    when the last result came in. The young ones want to know whether that country would have room for all
    of their friends.
