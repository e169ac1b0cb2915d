name: Gouvernement du jour - Government of the Day
type: faction
img: assets/emblems/quiet-revolution/government.svg
added:
  - agendas
system:
  belief: Absolute power corrupts the best natures
  mandate: To win the next election
  face: actors/faces/lucien-lavoie
  agendas:
    - Rush through an emergency law against street protests, and order the police to enforce it on its first night
    - Reopen a cracked expressway in time for a campaign photograph, over the objections of its engineers
    - Have the police seize a reporter's phone to find out who leaked the party's list of donors
  description: |
    From Québec City, the provincial government makes the laws, raises the taxes, runs the hospitals and
    pays for the schools. Montréal has only the powers that the province allows it. Most ministers came into
    politics to get something done, and have learned that nothing gets done from the opposition benches. So
    the paving goes to swing ridings, the contracts go to donors, and the polls are read every morning. An
    election is due within the year.
