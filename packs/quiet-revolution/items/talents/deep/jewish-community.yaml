name: Jewish Community
type: talent
added:
  - description
system:
  scope: deep
  description: Its synagogues, schools and charities, Hasidic, Sephardic and secular, and how they differ.
