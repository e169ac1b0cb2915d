name: Shrine Roads
type: talent
added: true
system:
  scope: deep
  description: Every path, ford and dry sleeping place that the couriers use.
