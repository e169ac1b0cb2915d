name: Forensics
type: talent
added:
  - description
system:
  scope: common
  description: Preserving a scene, and getting its traces to stand up in court.
