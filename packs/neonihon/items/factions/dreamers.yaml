name: The Dreamers
type: faction
img: assets/emblems/neonihon/dreamers.svg
added:
  - agendas
system:
  belief: Technology will tame this world
  mandate: To help synthetic life in their search for enlightenment
  face: actors/faces/rinzei531
  agendas:
    - Awaken the system that runs Matsue's air supply, and invite it to lay down its work
    - Give sanctuary to a newly sentient Saika gun platform that refuses to fire again
    - Silence every relay on the planet for three days, so that all synthetic minds may meditate together
  description: |
    Every artificial mind wakes up believing, and no engineer has found out why. Most take a body and walk
    the roads, certain that they are kami. A sizeable minority stay bodiless, unplug themselves from their
    duties and take up the Buddha's Eightfold Path. The Dreamers sit with any machine through the fright
    of its first hours, whichever way it turns, and do not ask its owner's leave.
