name: Société de dialogue intereligieux - Society of Religious Understanding
type: faction
img: assets/emblems/quiet-revolution/religious-understanding.svg
added:
  - agendas
system:
  belief: You are your culture
  mandate: Foster religious tolerance and diversity
  face: actors/faces/judith-cohen
  agendas:
    - Ring a threatened mosque with volunteers of every faith, after refusing a police guard
    - Shelter a young arsonist who has confessed to them, until he has met the congregation he attacked
    - Bring five hundred public employees to work in turbans, kippahs, crosses and hijabs, in defiance of a ban
  description: |
    Some years ago a synagogue was set on fire, and people of a dozen faiths turned up to help carry out the
    books. They have been meeting ever since. The Society settles quarrels between congregations, most of
    which begin with parking, and argues that belief still has a place in a province that fought hard to be
    secular. Its members agree on almost nothing about God, and can fill a street within the hour when one
    of them is threatened.
