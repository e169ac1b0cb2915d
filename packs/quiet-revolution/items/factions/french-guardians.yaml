name: Les gardiens de la langue française - Guardians of the French Language
type: faction
img: assets/emblems/quiet-revolution/french-guardians.svg
added:
  - agendas
system:
  belief: You are your culture
  mandate: To protect and promote the French Language
  face: actors/faces/bruno-levesque
  agendas:
    - File a thousand complaints in one day against shops that greet their customers in English
    - Take over the stage of a televised festival that has booked no act in French
    - Send volunteers undercover to expose a factory that fires workers for asking to be trained in French
  description: |
    French has lasted four centuries here, on a continent that speaks English, and the Guardians do not put
    that down to luck. To them the language is the nation, and it must be the ordinary speech of the school,
    the office, the shop and the state. They want newcomers to make it their own, and give up their evenings
    to teach it for nothing. They also inspect shop signs, and send the city some two hundred complaints a
    month.
