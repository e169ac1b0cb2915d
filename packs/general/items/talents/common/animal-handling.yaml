name: Animal Handling
type: talent
added: true
system:
  scope: common
  description: Calming, training and driving creatures that could trample you.
