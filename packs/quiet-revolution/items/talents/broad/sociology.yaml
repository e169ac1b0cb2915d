name: Sociology
type: talent
added:
  - description
system:
  scope: broad
  description: Why a neighbourhood behaves as none of its residents would alone.
