name: The Warm Stone
added: true
pages:
  - name: For the GM
    secret: true
    text: |
      The stone that heats the refugees' fever tent is a Dwarf baby, and his mother has brought a mountain to
      fetch him. It lies across the north road already, and will be on the camp at the third dawn. Handing him
      back would be easy, except that eighty sick people will freeze without him, and that he is the first
      hold that anyone has ever had over [the Mountain-herders](@items/factions/mountain-herders).

      ## How it came about

      At leaf-fall a delver of [the Resilient Order](@items/factions/resilient-order) took what she thought
      was an artifact. Dwarves sleep through their first ten years, and give off heat. When she understood,
      she deserted sooner than hand him in, and left him where he would do some good.

      Four people hold the ends of this. [Rhea](@actors/major-npcs/rhea) tends the child.
      [Milena](@actors/major-npcs/delver-milena) took him. [Lazar](@actors/major-npcs/reeve-lazar) guards the
      only ground that the camp could move to. [Ghurra](@actors/major-npcs/ghurra-hill-driver) is the mother.
      Each has a secret, and will give it up for a sworn promise, or on losing a Conflict.

      [Thomek](@actors/faces/thomek) is the father. The moot has sent him to claim whatever ground the
      mountain ends up on, and has said nothing about his son.

      ## Three dawns

      Tell it as a winter tale. Begin each scene with the weather, and with how much of the sky the mountain
      has taken. People here mean what they swear, so when a PC makes a promise, have someone ask for it on
      oath, and remember the words.

      After the Catalyst and the preludes, go to *The fever tent*. Keep *The third dawn* for the end, and
      expect to play only one or two of the cards between. Choose those that lean hardest on a Belief at your
      table. Nobody in them is wicked. Let them act first ("Rhea is under the canvas and away with him") and
      leave it to the players to stand in the road.

      **When nobody moves,** the ground heaves and the camp's well runs dry; or frost forms inside the fever
      tent; or the baby cries, and every stone for a mile hums with it.

      **A small company.** Flavian chose this site, so the whole camp asks him what to do. The ready PCs who
      have no player are wintering here too, and you may speak for them.

      **Soft.** Promise the table that both children will live. People may threaten and bargain, and what is at
      stake is who has to live with it.

      ## The fourth night

      The tale may end in a ransom, a treaty, a ruined harvest, or four thousand people wintering inside a
      mountain. Ask where each PC sleeps on the fourth night, and whether it is warm. Then mark what became of
      the child, for the Dwarves' elders will hear of it. They come in episode 2, *The Winter Moot*.
starter:
  beliefs:
    - Outsiders are stealing our land
    - Anger is the ultimate power
    - Everyone has a price
  focus:
    faction: items/factions/mountain-herders
    text: Walk a mountain down the north road in search of a stolen child, and keep the ground that it covers
  agendas:
    - faction: items/factions/refugees
      text: Get every family out of the mountain's road and onto Skadar's land, with leave or without
    - faction: items/factions/league
      text: Buy up every stick of firewood in Skadar, and sell it only for years of labour
    - faction: items/factions/lords
      text: Swear Skadar's tenants to a muster, and melt the last of Bragor's bells to arm them
    - faction: items/factions/resilient-order
      text: Lure the mountain's driver out under the open sky, and take her crook
    - faction: items/factions/tempting-winds
      text: Keep the fever tent warm all winter, asking only that a girl be told one small lie
    - faction: items/factions/radiant-order
      text: Offer a bed and a fire at the Wall to every family in the camp that gives it a recruit
  ties:
    - from: items/factions/refugees
      text: plot revenge for the supplies withheld by
      to: items/factions/league
    - from: items/factions/mountain-herders
      text: secretly prop each other up
      to: items/factions/league
      mutual: true
    - from: items/factions/mountain-herders
      text: are living on top of the homeland of
      to: items/factions/refugees
    - { from: items/factions/lords, text: have mortgaged their harvests to, to: items/factions/league }
    - { from: items/factions/lords, text: have shut their gates on, to: items/factions/refugees }
    - from: items/factions/resilient-order
      text: are at war
      to: items/factions/mountain-herders
      mutual: true
    - { from: items/factions/resilient-order, text: is recruiting, to: items/factions/refugees }
    - {
        from: items/factions/tempting-winds,
        text: have sent three lucky harvests to,
        to: items/factions/lords,
      }
    - { from: items/factions/radiant-order, text: strips the farms of, to: items/factions/lords }
  catalyst: >-
    Four thousand refugees are wintering outside the gates of Bragor, and there is no firewood left. They
    have one piece of luck. In the fever tent is a stone the size of a loaf, which is always warm. Grass is
    growing around that tent.

    Last week a mountain left the northern range, by itself, and started down the road. It is coming much
    faster than they ever do. It will be here at the third dawn, and at night you can hear it calling.

    An hour ago, in front of the whole ward, the stone yawned.

    The news is going from tent to tent, and you are trying to get there ahead of it.
  cast:
    - pc: actors/ready-pcs/flavian-the-surveyor
      prelude: >-
        Three times you have taken the mountain's bearing, and the lines cross at one tent. How near did you
        go for the last? What of Remula was stuck in its side?
    - pc: actors/ready-pcs/orrun-seam-listener
      prelude: >-
        You knew the words of that call before you could walk. Now you must cross a camp full of Remulans.
        Who sees under your hat, and says nothing?
    - pc: actors/ready-pcs/lady-katarina-of-skadar
      prelude: >-
        Your own council has barred the gate, with you inside. Snow is coming. What do you swear to have it
        opened, and whose child waves as you ride out?
    - pc: actors/ready-pcs/vesna-of-kretar
      prelude: >-
        A family begs you to light their last broken cartwheel. Behind them a boulder is coming down the
        slope. Call up your fire. What did you have to remember?
    - pc: actors/ready-pcs/emira-whitecape
      prelude: >-
        Two men are fighting over a handcart on the only bridge, in sleet. Judge them in one minute. Who, on
        the wind, praises the verdict?
    - pc: actors/ready-pcs/dimitrios-of-thessalon
      prelude: >-
        Eighty beds, and you are carrying the eighty-first patient over a frozen ford. The ice gives. What
        does the water do for you? What do you tell her of her chances?
  npcs:
    - npc: actors/major-npcs/rhea
      secret: >-
        She has known for weeks that he is a baby. He is cooler every day, and she sleeps curled round him
        to hide it.
    - npc: actors/major-npcs/delver-milena
      secret: >-
        She is the delver who took him, from a little shelf with a blanket on it. Her party killed his
        nurse. Her hammer is buried under her bed. The Resilient Order has found her, and will pardon her if
        she draws the mother out under the sky.
    - npc: actors/major-npcs/reeve-lazar
      secret: >-
        His tenants have a winter's peat hidden in the marsh, enough to heat the fever tent. He has sworn to
        the tax collector that there is none.
    - npc: actors/major-npcs/ghurra-hill-driver
      secret: >-
        She has driven the mountain too hard to stop it. She can still turn it, once: onto the camp, the
        wheat or the city's wall.
  frames:
    - title: The fever tent
      place: The fever tent
      cast: [actors/major-npcs/rhea, actors/faces/berthegund]
      platform: The fever tent at dusk, smelling of wet grass. Eighty people lie in rings around a stone in a knitted hat, and it has hold of Rhea's finger.
      tilt: Berthegund arrives with her sleeves rolled and half the Remulans behind her. The mountains took three of her children, and she would like to see this one.
      question: In whose arms does the child spend the night?
      note: Berthegund has not decided what she will do. Put the child in her arms and she is a healer first, and the first to say that he is growing cold.
      aims:
        - Anger is the ultimate power
        - Every wrong must be paid for
        - No one is guilty of what their people did
        - There can be no peace with monsters
        - Look after your own first
    - title: Three fingers high
      place: Bragor City
      cast: [actors/major-npcs/reeve-lazar, actors/faces/berthegund]
      platform: The ditch between the camp and the drained marsh. On one side are loaded handcarts, and on the other next year's bread.
      tilt: The first cart starts across. Reeve Lazar lies down in its way, and sixty tenants pick up their hayforks.
      question: Who sleeps on the marsh tonight?
      note: Both sides are right about what they stand to lose. Lazar's boots are black with peat, if anyone looks.
      aims:
        - Outsiders are stealing our land
        - Land belongs to those who need it
        - Land belongs to those born on it
        - The law must make no exceptions
        - A stranger's life is worth as much as a sister's
    - title: A fair offer
      place: The League's counting house
      cast: [actors/faces/kamal]
      platform: The League's counting house in Bragor, with a stove, hot cider and a very soft chair for each of you.
      tilt: Kamal will give thirty wagons of grain and firewood for the stone, tonight. He has brought a padded box, with air holes, and will not say who the next buyer is.
      question: What is the child worth?
      note: The wagons are real, and Kamal keeps his word. The buyer is Thomek, who has pledged a seam of silver behind the moot's back. If the child has gone home, Kamal bids for the camp's labour instead.
      aims:
        - Everyone has a price
        - No law binds the starving
        - Any bargain is better than a war
        - Some things must never be sold
        - Every gift is a trap
    - title: The door in the mountain
      place: The mountain's doorstep
      cast: [actors/major-npcs/ghurra-hill-driver, actors/faces/thomek]
      platform: The mountain's doorstep, which creeps forward under your feet. A Remulan milestone has been built into the stair, upside down.
      tilt: Thomek bars the stair and claims this ground for the moot. Behind him Ghurra takes off her blindfold, sky and all. She asks whether their son is well, and what the little cloth things are.
      question: How much of the truth does she get?
      note: Thomek carries the moot's order to take the ground, and would trade all of it for one look at his son. Ghurra admits that she cannot stop only to someone who has told her a hard truth first.
      aims:
        - Outsiders are stealing our land
        - Enemies only need to hear the truth
        - A kind lie is better than a cruel truth
        - Every wrong must be paid for
        - There can be no peace with monsters
    - title: The latrine digger
      place: The camp
      cast: [actors/major-npcs/delver-milena, actors/faces/berthegund]
      platform: A court of upturned buckets, in the camp's one square. Somebody has found a grey and black cloak, worn inside out.
      tilt: Milena says that she took the child, and that it has kept eighty people alive. Some would give her to the mountain. Others have kin among the eighty.
      question: What does Milena owe, and to whom?
      note: She leaves out the nurse unless she is asked who else was in the room. The camp's magistrate will abide by what a PC proposes.
      aims:
        - Anger is the ultimate power
        - Every wrong must be paid for
        - Mercy for one endangers everyone
        - Nobody is beyond saving
        - To forgive is to betray the dead
    - title: Loaf is missing
      place: The old aqueduct
      cast: [actors/major-npcs/rhea]
      platform: The dry channel of the old aqueduct, high over the camp, after midnight. A girl's footprints lead along it through the frost.
      tilt: Rhea is at the broken end with the baby in her shawl, and he is barely warm. She will come back if you promise that she can keep him.
      question: What do you promise her?
      note: Rhea does not fall, whatever the dice say. What she cannot bear is to be left again. A place at someone's fire will do more than any argument.
      aims:
        - Everyone has a price
        - A kind lie is better than a cruel truth
        - Enemies only need to hear the truth
        - Look after your own first
        - Every gift is a trap
    - title: Under the open sky
      place: The snowfield
      cast: [actors/major-npcs/ghurra-hill-driver, actors/faces/larcia, actors/major-npcs/delver-milena]
      platform: A snowfield at noon, without a cloud. A cradle has been set out in the middle, and the drifts around it are breathing.
      tilt: Ghurra is crawling toward it with her eyes shut. Larcia asks you to stand still for one minute, and no mountain will move here for a generation.
      question: Do you call out?
      note: The cradle holds a hot brick in a knitted hat, so this works wherever the child is. The Order is after her crook. If Larcia is not in your game, she is a voice from the drifts.
      aims:
        - Anger is the ultimate power
        - To forgive is to betray the dead
        - Anger destroys whoever holds it
        - A stranger's life is worth as much as a sister's
        - Every wrong must be paid for
    - title: The third dawn
      place: The camp
      cast:
        [
          actors/major-npcs/ghurra-hill-driver,
          actors/faces/thomek,
          actors/faces/berthegund,
          actors/major-npcs/reeve-lazar,
        ]
      platform: The last tents, with the pegs jumping out of the ground. The mountain has covered half the stars, and its door is open and warm.
      tilt: It is on the last slope, and too heavy to stop. Ghurra shouts down that she can turn it once, onto the camp, the wheat or the city wall, and that someone must point.
      question: Where does the mountain come to rest?
      note: Everyone has had time to get clear, so what is lost is homes, bread or the wall. If Ghurra has fallen, Thomek holds the crook. The open door is a way out that nobody has thought to ask for.
      aims:
        - Outsiders are stealing our land
        - Land belongs to those who need it
        - Land belongs to those born on it
        - No one is guilty of what their people did
        - Mercy for one endangers everyone
  landing: scenes/landing
  map: scenes/map
