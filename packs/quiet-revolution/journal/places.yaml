name: Places of Quiet Revolution
added: true
pages:
  - name: Ville Saint-Laurent
    text: |
      Factories, bungalows and bakeries, under the flight path. Many
      [New Quebecers](@items/factions/new-quebecers) get their first lease here, Lebanese families above
      all. On one shopping street the snow is always cleared by five in the morning, and every shopkeeper
      knows what that costs.
  - name: Outremont
    text: |
      Old francophone money lives up the hill, and a large Hasidic community down it. They share a park and
      a borough council, and can keep a dispute about a bus stop going for a decade. Each side has the
      unit's direct number.
  - name: Côte-des-Neiges
    text: |
      With Notre-Dame-de-Grâce next door, it has a hundred languages and two hospitals, and students in
      every basement. [The corporations](@items/factions/corporations) have noticed how cheap the storefronts
      are. Bring an interpreter, and do not use the witness's child.
  - name: Mount Royal
    text: |
      A park, two cemeteries and a lit cross, on a hill that everybody calls the mountain. People who can't
      be seen together meet at the lookout, each facing the view. In winter you can tell from the tracks how
      long they stayed.
  - name: Westmount
    text: |
      Stone houses and English lawns, climbing the south-west slope in order of income. It is more mixed
      than it was, and no less discreet. A good part of what [the government](@items/factions/government)
      spends at an election is raised in six of its dining rooms.
  - name: Le Plateau
    text: |
      Outside staircases, built for factory hands and now photographed for realtors.
      [The sovereigntists](@items/factions/sovereigntists) plan a country in its cafés. A few old tenants
      still pay the old rent, and their landlords ask often after their health.
  - name: Little Italy
    text: |
      Jean-Talon Market, a church, and a café with frosted windows where nobody has ever been seen to order.
      Most of the neighbourhood is tired of being asked about [that café](@items/factions/organized-crime).
      The man in the cardigan will wave you to a chair.
  - name: Le Village
    text: |
      The heart of gay and lesbian Montréal, and of the tourist office's brochure. The older residents
      remember when the police came here with a van and a list. They will talk to one officer whom they
      trust, and to nobody whom that officer brings along.
  - name: Downtown
    text: |
      Towers above, and thirty kilometres of heated corridor below. [The students](@items/factions/students)
      can get from a lecture to a riot without a coat. Cabot Square, at the west end, is where
      [First Nations](@items/factions/first-nations) outreach workers keep their own list of who has not
      been seen lately.
  - name: Le Norman
    text: |
      The British pub next door to the precinct. [Marcel Côté](@actors/faces/marcel-cote) keeps the back
      booth for the unit, and a cigar box of badges left as security on a tab. The cellar has a second door,
      onto the lane behind the cells.
  - name: Old Montréal
    text: |
      Ville-Marie's stockade stood here, and Notre-Dame and City Hall still do.
      [The bureaucracy](@items/factions/bureaucracy) keeps its archives in a cellar that floods. Nobody can
      dig a drain without finding someone, and then there is the question of whose ancestor it is.
  - name: The Port
    text: |
      Kilometres of containers, of which customs opens about one in fifty. Jobs on the docks pass from
      father to son. Stolen cars leave from Shed 12, whose night watchman has just asked for a private word
      with the unit.
  - name: Kahnawà:ke
    text: |
      A Mohawk community across the Mercier Bridge, whose ironworkers raised half the skyline. It has its
      own Peacekeepers, and your badge stops at the river. Phone first, and say who told you to call.
