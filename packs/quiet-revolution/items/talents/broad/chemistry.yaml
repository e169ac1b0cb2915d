name: Chemistry
type: talent
added:
  - description
system:
  scope: broad
  description: Identifying a powder, a poison or whatever started the fire.
