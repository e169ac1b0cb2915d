name: Foreigners
type: talent
added:
  - description
system:
  scope: common
  description: The speech, manners and griefs of the peoples who fled here.
