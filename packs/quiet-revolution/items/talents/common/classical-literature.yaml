name: Classical Literature
type: talent
added:
  - description
system:
  scope: common
  description: The old plays and epics, in which every motive has already been tried.
