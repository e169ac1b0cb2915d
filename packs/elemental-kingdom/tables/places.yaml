name: "Elemental Kingdom: Places"
role: places
description: >-
  Draw one when you need a Platform for a scene, or a target for an Agenda. The names as far as the Legios
  Stronghold are the author's. The episodes' places and all the hooks were written for this system.
results:
  - Veceric, the Capital City, on the night that a golden statue is quietly melted down
  - Pavko City, whose clocks all stopped when something got into the millrace
  - Drazet City, where the governor has been seen in two places at once
  - place: Bragor City, with a full granary inside the wall and a hungry camp outside it
    picture: assets/places/elemental-kingdom/bragor.svg
  - Krunilo City, dressing its hundred fountains for a feast that nobody dares cancel
  - Veles Village, which has had perfect weather for three years and will not say why
  - Kretar Village, the week after a raid, with the recruiter's cart in sight
  - Ostin Village, where the cisterns are dry and the well is locked
  - Kjarn Farmsteads, at a harvest in the shadow of a mountain that was not there at sowing
  - Svetlar Province, at a ducal banquet where the bailiffs are counting the spoons
  - Krapina Province, at a ferry that takes refugees by night and reports them by day
  - Skadar Province, on rent day, with nothing left to pay in but seed corn
  - The Vojislan Mines, where the night shift has begun to answer the knocking
  - The Kreksad Forest, in a village of deserters that has just taken in an Ork child
  - place: The Wall of Ashes, in a tower whose relief is twelve days late
    picture: assets/places/elemental-kingdom/wall-of-ashes.svg
  - place: The Odysan Wood, at a ruined inn where your supper is already on the table
    picture: assets/places/elemental-kingdom/odysan-wood.svg
  - place: The Thessalon Ruins, in a flooded lecture hall with one dry chair set out
    picture: assets/places/elemental-kingdom/thessalon.svg
  - The Legios Stronghold, as the doorkeeper hears a knock from the tunnel side
  - place: The camp, four thousand refugees in the path of a mountain
    picture: assets/scenes/elemental-kingdom/landing.svg
  - place: The fever tent, where the grass is green in midwinter
    picture: assets/places/elemental-kingdom/fever-tent.svg
  - place: The League's counting house, with a stove and very soft chairs
    picture: assets/places/elemental-kingdom/counting-house.svg
  - place: The mountain's doorstep, which creeps forward under your feet
    picture: assets/places/elemental-kingdom/mountain-door.svg
  - place: The old aqueduct, dry and high over the camp
    picture: assets/places/elemental-kingdom/aqueduct.svg
  - place: The snowfield, with no shelter from the open sky
    picture: assets/places/elemental-kingdom/snowfield.svg
  - place: The moot ring, twelve standing stones that were not there yesterday
    picture: assets/places/elemental-kingdom/snowfield.svg
  - place: The buried street, a piece of Remula with a mountain for its sky
    picture: assets/backdrops/underground-night.svg
  - place: The barred door, far under the north and furred with frost
    picture: assets/places/elemental-kingdom/mountain-door.svg
  - place: Bragor's gate, whose sill is older than the town
    picture: assets/places/elemental-kingdom/bragor.svg
  - place: The ferry landing, with the river in flood
    picture: assets/backdrops/swamp-storm.svg
  - place: The flooded cellar, where someone has been leaving food
    picture: assets/places/elemental-kingdom/thessalon.svg
