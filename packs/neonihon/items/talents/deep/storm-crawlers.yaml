name: Storm Crawlers
type: talent
added: true
system:
  scope: deep
  description: Getting forty tonnes of sealed vehicle through weather it was not rated for.
