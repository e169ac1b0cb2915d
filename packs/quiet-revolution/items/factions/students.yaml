name: Le mouvement étudiant - The Student Movement
type: faction
img: assets/emblems/quiet-revolution/students.svg
added:
  - agendas
system:
  belief: The world must change
  mandate: To encourage universal education
  face: actors/faces/marie-lourdes-mervil
  agendas:
    - Call an unlimited strike against a rise in tuition fees, and blockade the Jacques Cartier Bridge at rush hour
    - Occupy a rector's office and open free classes there to anyone who walks in
    - March every night until the officer who blinded a student in one eye is named
  description: |
    With four big universities and a dozen cégeps, Montréal has more than 400,000 students, and they
    have been going on strike for generations. They will march for most kinds of justice, but the cause that
    unites them is that anyone should be able to afford to learn. Every decision takes a seven-hour
    assembly. Once it is taken, they have the cameras, the numbers and the stamina to shut the city down.
