name: Debate
type: talent
added:
  - description
system:
  scope: common
  description: Taking a case apart in front of the people whom it was meant to convince.
