name: "NeoNihon: Places"
role: places
added: true
description: Draw one when you need a Platform for a scene, or a target for an Agenda.
results:
  - place: The Cloud Stair, a cable lift that hauls the lowlands' rice to the peaks
    picture: assets/places/neonihon/cloud-stair.svg
  - place: The Standing Storm, which has not moved since the landing
    picture: assets/places/neonihon/standing-storm.svg
  - place: The wreck of the colony ship, sinking into a marsh
    picture: assets/places/neonihon/wreck.svg
  - place: The Kurogawa delta, all steam, reeds and rice barges
    picture: assets/places/neonihon/kurogawa-delta.svg
  - The sealed stacks beneath Kita City's Great Library
  - The Board's tea room, where the votes are settled beforehand
  - The Wall of Names in Sesi's suit factory at Matsue
  - The repair catwalks on the outside of Matsue's dome
  - The quarantine greenhouse in Fukuoka, which has locks on both sides
  - The Fukuoka rice exchange, a minute before the bell
  - The Listening Room, at the bottom of Akaishi's deepest shaft
  - Otawa's black groves, ringing like bells in the wind
  - Kanata's harbour on the night of the lantern festival
  - The Guild's first granary, kept full and never opened
  - place: Halfway House, a trading post on the cloud line
    picture: assets/places/neonihon/halfway-house.svg
  - The Dojo of the Last Ingot, where the Kensei's swords are forged
  - The Monastery of No Signal, home to sixty bodiless minds
  - place: The Shrine of Spare Parts, where worn-out androids come to stop
    picture: assets/places/neonihon/spare-parts.svg
  - A Saika night market in the hull of a dead crawler
  - An Embei field laboratory, abandoned with the table laid
  - place: The winding house, under a wheel as tall as a temple
    picture: assets/places/neonihon/winding-house.svg
  - place: The Speaker's galley, where the Guild's business is done over dumplings
    picture: assets/places/neonihon/galley.svg
  - place: The seventh pylon, on a ledge above the steam
    picture: assets/places/neonihon/seventh-pylon.svg
  - place: The porters' town, on stilts behind the landing and on no company's books
    picture: assets/places/neonihon/kurogawa-delta.svg
  - place: The head of the Stair, where the cable enters Kita City's poorest ward
    picture: assets/places/neonihon/cloud-stair.svg
