name: Scholarship
type: talent
added:
  - description
system:
  scope: broad
  description: Histories, sciences and dead languages, and which city kept the books.
