name: Mohawk Community
type: talent
added:
  - description
system:
  scope: deep
  description: Who speaks for whom in Kahnawà:ke and Kanehsatà:ke, and how to come as a guest.
