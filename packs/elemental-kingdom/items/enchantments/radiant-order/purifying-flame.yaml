name: Purifying Flame
type: talent
added:
  - description
system:
  scope: deep
  description: Searing out a taint or a curse, if the patient can bear it.
