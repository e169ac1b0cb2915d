name: Engineering
type: talent
added: true
system:
  scope: broad
  description: Why a machine stopped, and what will keep it going until morning.
