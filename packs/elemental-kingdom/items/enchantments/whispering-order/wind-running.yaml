name: Wind-Running
type: talent
added:
  - description
system:
  scope: deep
  description: Crossing treetops and gorges on a following gust.
