name: Genres
role: genres
added: true
description: For a custom setting. Add one word that sets yours apart, such as Penitent Western or Harvest Cyberpunk.
results:
  - Alternate History
  - Courtly Intrigue
  - Cyberpunk
  - Epic Fantasy
  - Espionage
  - Fairy Tale
  - Family Saga
  - Gothic Horror
  - Martial Arts
  - Myth
  - Noir
  - Police Drama
  - Post-Apocalypse
  - Seafaring Adventure
  - Space Opera
  - Steampunk
  - Superheroes
  - Urban Fantasy
  - War Story
  - Western
