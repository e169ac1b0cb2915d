name: Social Media
type: talent
added:
  - description
system:
  scope: common
  description: Tracing a rumour to its first post, or getting ahead of it.
