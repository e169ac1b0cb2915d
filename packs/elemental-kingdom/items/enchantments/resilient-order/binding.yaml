name: Binding
type: talent
added:
  - description
system:
  scope: deep
  description: Fixing one thing to another as ore is fixed in rock.
