name: Crime organisé - Organized Crime
type: faction
img: assets/emblems/quiet-revolution/organized-crime.svg
added:
  - agendas
system:
  belief: Absolute power corrupts the best natures
  mandate: To maintain control over the city
  face: actors/faces/luigi-dizzuto
  agendas:
    - Firebomb one café a week until the whole street accepts the new rate for protection
    - Rig the bidding for the métro extension, and make the one honest contractor disappear
    - Summon the warring biker gangs to a truce at a funeral, with an informant's name as the peace offering
  description: |
    The Sicilian Mafia governs Montréal without troubling to stand for office. Its money goes into
    construction firms dirty and comes out as roads. Shopkeepers pay it monthly, or meet the fire department.
    Further down, the biker gangs are fighting an open war over the trade in drugs and guns, which has done
    nothing to slow deliveries. The old men want nothing to change, and will sometimes hand the police a
    young one who is making noise.
