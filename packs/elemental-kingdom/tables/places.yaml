name: "Elemental Kingdom: Places"
role: places
description: Draw one when you need a Platform for a scene, or a target for an Agenda.
results:
  - Veceric, the Capital City
  - Pavko City
  - Drazet City
  - Bragor City
  - Krunilo City
  - Veles Village
  - Kretar Village
  - Ostin Village
  - Kjarn Farmsteads
  - Svetlar Province
  - Krapina Province
  - Skadar Province
  - The Vojislan Mines
  - The Kreksad Forest
  - The Wall of Ashes
  - The Odysan Wood
  - The Thessalon Ruins
  - The Legios Stronghold
