name: Association des petites entreprises - Association of Small Businesses
type: faction
img: assets/emblems/quiet-revolution/small-businesses.svg
added:
  - agendas
system:
  belief: Those who bend do not break
  mandate: Take care of our families
  face: actors/faces/marcel-cote
  agendas:
    - Withhold the whole Association's protection money, and demand a police guard on every shop
    - Barricade a shopping street with delivery vans to stop a second year of orange cones
    - Start a night patrol of shopkeepers' sons and daughters, armed with hockey sticks
  description: |
    The landlord is paid first, then Hydro, the taxman and the weekend staff. A shopkeeper's
    family lives on what remains. The Association's members found that it goes further if they stick
    together: they share a lawyer for fighting City Hall, pass on the names of good people who need work,
    and have negotiated a group rate with the Mafia. It goes into the accounts as snow removal, and is up
    for renewal in February.
