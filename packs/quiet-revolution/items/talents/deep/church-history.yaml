name: Church History
type: talent
added:
  - description
system:
  scope: deep
  description: The parishes and orders, what they owned and where they keep their records.
