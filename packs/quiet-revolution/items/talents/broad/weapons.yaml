name: Weapons
type: talent
added:
  - description
system:
  scope: broad
  description: Handling things made to hurt, and telling who else in the room has one.
