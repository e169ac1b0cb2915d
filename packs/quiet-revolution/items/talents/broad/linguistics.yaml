name: Linguistics
type: talent
added:
  - description
system:
  scope: broad
  description: Placing a speaker by a vowel, and getting by in a language that you never studied.
