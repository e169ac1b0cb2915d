name: "Quiet Revolution: Places"
role: places
description: >-
  Draw one when you need a Platform for a scene. The author lists the places as far as Schwartz Deli,
  which are real. The rest belong to our three episodes. What happens in them is fiction, and was written for this
  system. For a Hard game the author adds Chez Paré, a high class strip club, where a judge may have left his
  phone.
results:
  - McGill University, where a donor's name is being chiselled off a library
  - Concordia University, on the sixth night of a sit-in, with the heat turned off
  - Université de Montréal, in a tower laboratory that is one flask short
  - Université du Québec à Montréal, in the seventh hour of a strike vote
  - Centre Bell, two minutes before the home team loses game seven
  - Montréal Biodome, where an informer will only meet beside the penguins
  - Mount Royal Park, among the Sunday drummers, with a child missing
  - Mount Royal Cemetery, at a funeral where every mourner is being photographed
  - Notre-Dame-des-Neiges Cemetery, where the thaw has turned up one coffin too many
  - place: Underground City, after the last métro, with one door wedged open
    picture: assets/places/quiet-revolution/underground-city.svg
  - Ubisoft Montréal, where a level of next year's game matches a crime scene
  - Montréal Microbreweries, at a tasting where two old enemies have been seated together
  - Place-des-Arts, in the interval, with the minister's seat empty
  - Pierre-Elliot-Trudeau Airport, an hour before a deportation flight
  - Jean-Talon Farmer’s Market, at dawn, as an envelope goes from stall to stall
  - place: Notre-Dame de Montréal Basilica, where a family has claimed sanctuary among the tourists
    picture: assets/places/quiet-revolution/basilica.svg
  - Chinatown, in a family association's hall that a developer says he has bought
  - The Islamic Centre of Quebec, on its open day, with a protest across the street
  - Québécor Media Offices, twenty minutes before a story about you goes to press
  - The Old Port of Montréal (Heritage), where a film crew's fake police have made a real arrest
  - place: The modern industrial Port of Montréal, beside a container that someone is knocking on
    picture: assets/places/quiet-revolution/port.svg
  - The Old Brewery Mission for the Homeless, at thirty below, with one bed left
  - Schwartz Deli, where the only free stool is next to the man you are following
  - place: Le Cèdre Bleu, a burnt-out kitchen glazed in ice
    picture: assets/places/quiet-revolution/cedre-bleu.svg
  - place: Le Norman, the pub where half the precinct has lunch
    picture: assets/places/quiet-revolution/le-norman.svg
  - place: The beer cellar, under Le Norman, with a second door onto the lane
    picture: assets/places/quiet-revolution/beer-cellar.svg
  - place: The church basement, between the folding chairs and the Christmas crib
    picture: assets/places/quiet-revolution/church-basement.svg
  - place: The café in Little Italy, where nobody has ever been seen to order
    picture: assets/places/quiet-revolution/cafe.svg
  - place: The precinct steps, with a crowd that will not go home
    picture: assets/places/quiet-revolution/precinct.svg
  - place: The Mount Royal lookout, where people meet who can't be seen together
    picture: assets/places/quiet-revolution/mount-royal.svg
  - place: The bakery, after closing, with the blinds down
    picture: assets/places/quiet-revolution/bakery.svg
  - The Deslauriers overpass, with its rebar showing
  - A kitchen in Saint-Michel, with homework on the table and rice on the stove
  - The arena, at seven on a Saturday, smelling of wet gloves
  - place: SPVM headquarters, on the ninth floor, where the carpet starts
    picture: assets/places/quiet-revolution/precinct.svg
  - The friendship centre, where the families keep their own map
  - An outside staircase, three floors up, with a stove stuck on the turn
  - The city archives, in a cellar that floods
  - place: Shed 12, at the far end of the port, with one gate
    picture: assets/places/quiet-revolution/port.svg
  - The council chamber, after hours, with one microphone on
