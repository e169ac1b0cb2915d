name: Corporate Clans
type: talent
added: true
system:
  scope: broad
  description: Who owns whom on the peaks, and what each of the four is afraid of.
