name: "Quiet Revolution: Places"
role: places
description: Draw one when you need a Platform for a scene. These places are real, and whatever happens in them is fiction.
results:
  - McGill University
  - Concordia University
  - Université de Montréal
  - Université du Québec à Montréal
  - Centre Bell
  - Montréal Biodome
  - Mount Royal Park
  - Mount Royal Cemetery
  - Notre-Dame-des-Neiges Cemetery
  - Underground City
  - Ubisoft Montréal
  - Montréal Microbeweries
  - Place-des-Arts
  - Pierre-Elliot-Trudeau Airport
  - Jean-Talon Farmer’s Market
  - Notre-Dame de Montréal Basilica
  - Chinatown
  - The Islamic Centre of Quebec
  - Chez Paré, a high class strip club
  - Québécor Media Offices
  - The Old Port of Montréal (Heritage)
  - The modern industrial Port of Montréal
  - The Old Brewery Mission for the Homeless
  - Schwartz Deli
