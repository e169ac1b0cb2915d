name: The Winter Moot
added: true
pages:
  - name: "Episode 2: For the GM"
    text: |
      In the last month of winter the Dwarves' moot comes down to Bragor. It will sit three nights and judge
      one matter: whether those who live on the flat lands are people. If they are, the range must halt, and
      Remula must be paid for. If they are not, it walks on at the thaw.

      ## Why the moot is slow to see it

      The Dwarves are fleeing too. The fires under the north are going out, and a mountain that stands still
      will be cold in ten winters. Shame has kept them from saying so. Old Hrodda can be brought to show it.

      ## The law of the ring

      A witness lays a bare hand on the oath-stone, and it cracks at a lie. Anyone may keep silent. Anyone who
      answers may ask one question back, and the moot is under the same law. Tell the players all three rules.

      ## What each may be asked

      A player chooses whether their own secret comes out. Put the question, and wait.

      - **Flavian** has plans of the aqueducts that run into the nurseries. Captain Stipe has come for them.
      - **Orrun** began all this. A good verdict ends her exile.
      - **Katarina** offered the herders her neighbour's valley, and means to trade Orrun for something.
      - **Vesna** burned a kitchen, and has the spoon.
      - **Emira** ruled that Dwarves are weather. The moot admires the reasoning, and means to borrow it.
      - **Dimitrios** told a dying scout that help was coming.

      Of any other PC, ask what they once took from a stranger. The deeds of a PC who has left the tale are
      still on the moot's tally, and someone must answer for them.

      ## The three nights

      Begin with *The oath-stone* and end with *The casting of pebbles*. Put two or three cards between them.
      If the Lawspeaker falls, the next eldest takes up her staff. If a Face is dead, their kin come instead.

      **When the talk runs in circles,** snow closes the road; or a hammer is heard under the ring; or frost
      grows on an elder's hands, and no Dwarf will say why.

      **Soft.** Stipe's raid is for hostages, and no cradle is harmed. Those behind the barred doors are asleep,
      and might yet be woken.

      **Go gently.** People who have lost their homes are made to prove themselves before a court, and a player
      may have sat in that chair. Say so before you begin. Never make a PC tell their grief to be believed.
      The question is an insult, and whoever says so to the moot's face should win its respect.
episode:
  number: 2
  endings:
    - title: The child went home
      catalyst: >-
        The child was given back, and nobody has forgotten what it cost. Forty days of frost came after.

        Last night twelve stones walked out of the north and stood in a ring on the snow. They are the elders
        of the Dwarves. They have heard that something on the flat lands gave back what it could have kept,
        and they have come to judge whether you are people.

        They will sit three nights. They have sent for you by name.
      focus:
        faction: items/factions/mountain-herders
        text: Pay for the child with one warm hall, and have Skadar swear that nothing more is owed
      agendas:
        - faction: items/factions/refugees
          text: Read the names of Remula's dead before the moot, to the last name
        - faction: items/factions/league
          text: Get the sole right to carry Dwarven iron, sworn and sealed
        - faction: items/factions/lords
          text: Set boundary stones round every field in Skadar, and hang whoever moves one
        - faction: items/factions/resilient-order
          text: Dig a road into the Dwarves' nurseries while the elders are from home
        - faction: items/factions/tempting-winds
          text: Turn the snow away from Bragor, asking only that the gate's sill be swept
        - faction: items/factions/radiant-order
          text: March two hundred of the camp's young people east, for a fire and a meal a day
    - title: The child was kept or sold
      catalyst: >-
        The child did not go home. For forty nights the ground has called for him, and no dog in Skadar will
        lie down on it.

        Now twelve stones stand in a ring on the snow. They are the elders of the Dwarves. By their law a
        beast cannot steal, and only a person can be bargained with. So they must judge which you are.

        They will sit three nights. The whole range stands behind them, waiting for the word.
      focus:
        faction: items/factions/league
        text: Make itself the only go-between with the Dwarves, and take a tenth of every ransom
      agendas:
        - faction: items/factions/mountain-herders
          text: Close every road out of Skadar with a hill, and open none without a hostage
        - faction: items/factions/refugees
          text: Take the keys of Bragor's granary, and share it out by the head
        - faction: items/factions/lords
          text: Lay the blame for the child on the camp, and have it cried in every market
        - faction: items/factions/resilient-order
          text: Dig a road into the Dwarves' nurseries, since one cradle was worth so much
        - faction: items/factions/tempting-winds
          text: Carry a lullaby to the child each night, asking only that the gate's sill be swept
        - faction: items/factions/radiant-order
          text: Raise a fire tower over Bragor, and tax the town for its keep
    - title: The camp went into the mountain
      catalyst: >-
        Four thousand went in at the mountain's door, and it was warm. Forty days they have slept in other
        people's halls. Some have found their own roof tiles in the walls.

        Now twelve stones stand in a ring on the snow. They are the elders of the Dwarves. A guest may stay
        in a hall for ever, but only a person can be a guest, and that has never been judged.

        They will sit three nights. Nobody has unpacked.
      focus:
        faction: items/factions/refugees
        text: Hang their own doors in the mountain's east gallery, and hold it as New Remula
      agendas:
        - faction: items/factions/mountain-herders
          text: Have every household in the mountain swear to go wherever it is driven
        - faction: items/factions/league
          text: Set up a toll on the mountain's stair, and weigh all that goes in or out
        - faction: items/factions/lords
          text: Plough the ground where the camp stood, so that none can come back to it
        - faction: items/factions/resilient-order
          text: Lodge twenty delvers among the guests, with hammers in their bedding
        - faction: items/factions/tempting-winds
          text: Bring fresh air to the deepest halls, asking only that Bragor's gate sill be swept
        - faction: items/factions/radiant-order
          text: Take its levy from Bragor's own children, now that the camp is out of reach
    - title: Blood was shed
      catalyst: >-
        There was blood on the snow before the mountain stood still. Forty days have gone by, and no new snow
        will lie on that place.

        Now twelve stones stand in a ring around it. They are the elders of the Dwarves. If people did this,
        there is a price, and it can be paid. If weather did it, they will roof the weather over.

        They will sit three nights. Someone must go and say that it was people.
      focus:
        faction: items/factions/mountain-herders
        text: Take the north fields of Skadar as a pledge for the blood, and raise a cairn on them
      agendas:
        - faction: items/factions/refugees
          text: Arm one from every tent, and swear to give up nobody to any court
        - faction: items/factions/league
          text: Lend Skadar the price of the blood, against twenty harvests
        - faction: items/factions/lords
          text: Send their heirs and their seed corn south, and break the bridges behind them
        - faction: items/factions/resilient-order
          text: Dig a road into the Dwarves' nurseries before the war begins in earnest
        - faction: items/factions/tempting-winds
          text: Bring each mourner the voice of their dead, asking only that the gate's sill be swept
        - faction: items/factions/radiant-order
          text: Teach fire to everyone in Bragor who has someone to avenge
  npcs:
    - name: Old Hrodda
      pronouns: she/her
      strengths: [The Law of the Ring]
      description: |
        The Lawspeaker of the Dwarves' moot. Lichen grows on her north side. Her staff is an iron door bar,
        and she says each thing once. "It is asked. Let it be answered."
      secret: >-
        She barred the northern doors herself, on those who were too cold to walk. Her husband is behind the
        ninth. If the flat lands have people in them, she has done a worse thing than that, and she would
        give much not to know it.
    - name: Captain Stipe
      pronouns: he/him
      img: assets/portraits/elemental-kingdom/scarred-captain.svg
      strengths: [Forty Sworn Delvers]
      description: |
        A captain of the Resilient Order. He has dug out eleven villages, and found nobody living. He talks
        in orders, even at table. "Eat. Sleep. Boots on at moonset."
      secret: >-
        On the third night he means to seize the nurseries, and stop the range with hostages. He has no leave
        from his Order. He swore it over his daughter's buried house, and only her mother, who washes linen in
        Bragor, can free him of the oath.
    - name: Jovana Fullmeasure
      pronouns: she/her
      img: assets/portraits/elemental-kingdom/stout-merchant-woman.svg
      strengths: [Holds Everyone's Debts]
      description: |
        The League's reckoner in Skadar. She laughs loudly, feeds all comers and has never given short weight.
        "Sit, my dove! Eat first. Ruin is worse on an empty belly."
      secret: >-
        For six years she has sold the Dwarves coal, more each winter. Why would a mountain need coal? She has
        guessed, and has told nobody, because that trade pays for the bread she sends to the poor by night.
    - name: Marius
      pronouns: he/him
      img: assets/portraits/elemental-kingdom/young-spearman.svg
      strengths: [Knows the Names of the Dead]
      description: |
        A Remulan of eighteen, who keeps the roll of the dead. He has nine thousand names by heart, street by
        street. He stammers over everything else.
      secret: >-
        He has promised to guide Stipe's delvers under the ring, and is sick with it. He wanted to be a baker.
        If anyone offers to learn one street of the names from him, he tells them everything.
  frames:
    - title: The oath-stone
      place: The moot ring
      cast: [Old Hrodda, actors/faces/thomek, actors/faces/berthegund]
      platform: The first night, under low cloud. Twelve elders stand in the snow, and in their midst is a black stone worn hollow by hands.
      tilt: The Lawspeaker reads out a ruling of the Kingdom's own, that Dwarves are weather and cannot be wronged. She finds it good law. She asks why it should not run both ways.
      question: Who lays a hand on the stone, and what do they swear?
      note: The ruling is Emira's. To unsay it makes a thief of every delver. Berthegund will swear to nothing until the moot has proved that Dwarves are people.
      aims:
        - The law must make no exceptions
        - Enemies only need to hear the truth
        - No law binds the starving
        - There can be no peace with monsters
        - Outsiders are stealing our land
    - title: The price of a street
      place: The buried street
      cast: [actors/faces/thomek, Marius]
      platform: A street of Remula, whole, with a mountain for its sky. Dwarves have lived in it for years, and have kept the window boxes.
      tilt: The herders have heaped gold at one door, the weight of those who lived there. Take it, and that house is paid for and may never be spoken of again. It would feed the camp until harvest.
      question: Is the price taken?
      note: It is Flavian's door, or else Marius's. A Dwarf child born in that house is watching from the stairs. Taking the gold and leaving it are both honourable.
      aims:
        - Every wrong must be paid for
        - Some things must never be sold
        - To forgive is to betray the dead
        - Land belongs to those born on it
        - No one is guilty of what their people did
        - Everyone has a price
    - title: The cook and the scout's mother
      place: The moot ring
      cast: [Old Hrodda]
      platform: The second night. Sleet. The moot calls its own witnesses, and two old Dwarves are led in by the hand.
      tilt: One had a kitchen, and it was burned. The other had a son, who died under the sky. She asks whether he was afraid at the end, and holds out the oath-stone.
      question: What are they told?
      note: Vesna has the cook's spoon, and Dimitrios sat with the son. Failing them, a PC heard it from one who was there. The mother knows that a lie will crack the stone, and half hopes to hear it crack.
      aims:
        - A kind lie is better than a cruel truth
        - Enemies only need to hear the truth
        - There can be no peace with monsters
        - Nobody is beyond saving
        - Every wrong must be paid for
    - title: A letter with no wax
      place: The League's counting house
      cast: [Jovana Fullmeasure, actors/faces/kamal]
      platform: Goose and dumplings at the League's table, while the wind tries the shutters.
      tilt: Jovana has terms from three of the elders. The range will go round Skadar and over the next valley, where nine hundred live. They ask only that the Dwarf who first called you people be sent home to unsay it.
      question: Is Skadar saved at that price?
      note: The valley was Katarina's own offer, and the Dwarf is Orrun. If neither is here, Skadar's council made the offer, and Orrun's pupil will do. Jovana hates these terms, and can be got to talk about coal.
      aims:
        - Look after your own first
        - Any bargain is better than a war
        - A stranger's life is worth as much as a sister's
        - Every gift is a trap
        - Everyone has a price
    - title: The ninth door
      place: The barred door
      cast: [Old Hrodda, actors/faces/thomek]
      platform: The Dwarves' deep road goes a month's journey in a night. At the end of it is a door, furred with frost and barred from this side.
      tilt: Something knocks, once. The Lawspeaker says that it has knocked once a year since she shut it. Lift the bar, and the cold comes through to the next hall, where families are living.
      question: Is the door opened?
      note: Play this when someone asks the moot why it cannot stop. It answers the Mystery. Fire, healing or a Dwarf child's warmth could wake one sleeper, at a cost.
      aims:
        - Mercy for one endangers everyone
        - Nobody is beyond saving
        - Land belongs to those who need it
        - No one is guilty of what their people did
        - Outsiders are stealing our land
    - title: Boots on at moonset
      place: The old aqueduct
      cast: [Captain Stipe, Marius]
      platform: The aqueduct, where it runs into the hill. Forty delvers have bound their hammers in rags. Warm air comes out of the dark, and it smells of milk.
      tilt: Stipe will take the cradles and harm none, and no mountain will ever move again. He asks how many times talk has stopped one. He needs someone who knows the way.
      question: Do the delvers go in?
      note: Flavian has the plans and Orrun has the ears. Marius knows half the way, and will get them lost. If Milena lives, she is standing in the channel with a spade.
      aims:
        - Anger is the ultimate power
        - Anger destroys whoever holds it
        - To forgive is to betray the dead
        - Any bargain is better than a war
        - Every wrong must be paid for
    - title: The casting of pebbles
      place: The moot ring
      cast: [Old Hrodda, actors/faces/berthegund, actors/faces/thomek]
      platform: The third night, clear and bitter. The elders stand hooded against the stars. Six pebbles lie on the white side and five on the black.
      tilt: The Lawspeaker holds the last, and a tie is a no. If you are people the range halts, and her grandchildren will be cold in ten winters. She asks where they are to go.
      question: What is sworn, and by whom?
      note: If the cold is still a secret, she tells it now. She will take any oath that a PC means to keep. Write it down word for word, for the next episode.
      aims:
        - Outsiders are stealing our land
        - Land belongs to those who need it
        - Land belongs to those born on it
        - Look after your own first
        - A stranger's life is worth as much as a sister's
        - Mercy for one endangers everyone
  mystery:
    page: journal/mysteries#what-are-the-mountains-leaving-behind
    answer: >-
      Their own people. The fires under the north have been going out, hall by hall, for six score years. A
      Dwarf who grows cold slows, and then stands still. The rest bar the door to keep the warmth in, and drive
      south. Larcia walked among those who were left, and took them for pillars. The children are told only
      that the family needs more room.

      The oldest remember how it began. One spring they felt a stone lifted, far off in the middle of the
      world, and there has been a draught ever since.
