name: Unmovable
type: talent
added:
  - description
system:
  scope: deep
  description: Planting your feet and becoming part of the bedrock.
