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

      ## What happened

      In the autumn a delver of [the Resilient Order](@items/factions/resilient-order) took what she thought
      was an artifact. Dwarves sleep through their first ten years, and give off heat. When she understood,
      she deserted sooner than hand him in, and left him where he would do some good.

      ## What each of them is keeping back

      Let any of this out as soon as a PC asks the right person kindly, or wins a Conflict for it.

      - [Rhea](@actors/major-npcs/rhea), who tends him. She has known for weeks. She has also noticed that he
        is cooler every day, and sleeps curled round him to hide it.
      - [Milena](@actors/major-npcs/delver-milena), who took him. Her party killed his nurse. The Order has
        found her, and will pardon her if she uses him to draw the mother out under the sky.
      - [Lazar](@actors/major-npcs/reeve-lazar), the reeve. His tenants have a winter's peat hidden in the
        marsh, enough to heat the fever tent. He has sworn to the tax collector that there is none.
      - [Ghurra](@actors/major-npcs/ghurra-hill-driver), the mother. She has driven the mountain too hard to
        stop it. She can still turn it, once: onto the camp, the wheat, or the city's wall.

      [Thomek](@actors/faces/thomek) is the father. The moot has sent him to make the best of things, and to
      claim whatever ground the mountain ends up on.

      ## Running it

      Read the Catalyst, give each player a minute of prelude, and roll for Framing. Whoever is stuck can
      take a frame. *The fever tent* is a good first, and *The third dawn* a good last. Three or four scenes
      fill an evening.

      In each scene, pick one Belief on a player's sheet, and have someone likeable ask for the opposite. Say
      what an NPC does as a declaration ("Rhea is under the canvas and away with him") and see who objects.
      Offer a bargain before you reach for dice. Close the scene once its Question has an answer.

      **If it stalls,** the ground heaves and the camp's well runs dry; or frost forms inside the fever tent;
      or the baby cries, and every stone for a mile hums with it.

      **With one or two players,** Flavian chose this site, so everyone asks him what to do. Any ready PC whom
      nobody plays can walk on as a Major NPC.

      **In a Soft game,** say at the start that neither child will die. People may threaten and bargain, and
      what is at stake is who has to live with it.

      ## Where it can end

      Nothing here has to happen. A ransom, a treaty, a ruined harvest and four thousand people wintering
      inside a mountain are all endings. Ask where each PC sleeps on the fourth night, and whether it is warm.
      If you play on, the herders' Agenda succeeds at the next Advancing unless a player blocks it.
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
      text: Move the whole camp onto the drained marsh before the third dawn, with leave or without
    - faction: items/factions/league
      text: Buy up every stick of firewood in Skadar, and refuse any price for it but the warm stone
    - faction: items/factions/lords
      text: Make the Dwarves swear to fifty years' peace before they see the child again
    - faction: items/factions/resilient-order
      text: Use the child to draw the mountain's driver out under the open sky, and take her crook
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
        You have taken the mountain's bearing from three places, and the lines cross at one tent. Show us how
        you got the last reading. What of Remula did you see stuck in its side?
    - pc: actors/ready-pcs/orrun-seam-listener
      prelude: >-
        You know that call, and you knew its words before you could walk. Show us how a Dwarf crosses a camp
        full of Remulans. Who sees under your hat, and says nothing?
    - pc: actors/ready-pcs/lady-katarina-of-skadar
      prelude: >-
        Your own council has barred the gate, with you on the inside. Show us what you spend to have it
        opened. Which of your tenants' children waves as you ride out?
    - pc: actors/ready-pcs/vesna-of-kretar
      prelude: >-
        A family has begged you to light their last broken cartwheel, and a boulder is coming down the slope
        behind them. Show us what you can still do. What did you have to remember?
    - pc: actors/ready-pcs/emira-whitecape
      prelude: >-
        Two men are fighting over a handcart in the middle of the only bridge. Show us a trial that takes one
        minute. Who, on the wind, compliments you on the verdict?
    - pc: actors/ready-pcs/dimitrios-of-thessalon
      prelude: >-
        You are carrying an eighty-first patient to a tent with eighty beds, over a frozen ford. Show us what
        the water does for you. What do you tell her about her chances?
  npcs:
    - actors/major-npcs/rhea
    - actors/major-npcs/delver-milena
    - actors/major-npcs/reeve-lazar
    - actors/major-npcs/ghurra-hill-driver
  frames:
    - title: The fever tent
      place: The fever tent
      cast: [actors/major-npcs/rhea, actors/faces/berthegund]
      platform: The fever tent at dusk, smelling of wet grass. Eighty people lie in rings around a stone in a knitted hat, and it has hold of Rhea's finger.
      tilt: Berthegund arrives with her sleeves rolled and half the Remulans behind her. The mountains took three of her children, and she would like to see this one.
      question: In whose arms does the child spend the night?
      aims:
        - Anger is the ultimate power
        - Every wrong must be paid for
        - No one is guilty of what their people did
        - There can be no peace with monsters
        - Look after your own first
    - title: Three fingers high
      place: Bragor City
      platform: The ditch between the camp and the drained marsh. On one side are loaded handcarts, and on the other next year's bread.
      tilt: The first cart starts across. Reeve Lazar lies down in its way, and sixty tenants pick up their hayforks.
      question: Who sleeps on the marsh tonight?
      aims:
        - Outsiders are stealing our land
        - Land belongs to those who need it
        - Land belongs to those born on it
        - The law must make no exceptions
        - A stranger's life is worth as much as a sister's
    - title: A fair offer
      place: The League's counting house
      platform: The League's counting house in Bragor, with a stove, hot cider and a very soft chair for each of you.
      tilt: The League's factor will give thirty wagons of grain and firewood for the stone, tonight. He has brought a padded box, with air holes, and will not say who the next buyer is.
      question: What is the child worth?
      aims:
        - Everyone has a price
        - No law binds the starving
        - Any bargain is better than a war
        - Some things must never be sold
        - Every gift is a trap
    - title: The door in the mountain
      place: The mountain's doorstep
      platform: The mountain's doorstep, which creeps forward under your feet. A Remulan milestone has been built into the stair, upside down.
      tilt: Ghurra takes off her blindfold to look at you, sky and all. She asks whether her son is well, and what the little cloth things are.
      question: How much of the truth does she get?
      aims:
        - Outsiders are stealing our land
        - Enemies only need to hear the truth
        - A kind lie is better than a cruel truth
        - Every wrong must be paid for
        - There can be no peace with monsters
    - title: The latrine digger
      place: The camp
      platform: A court of upturned buckets, in the camp's one square. Somebody has found a grey and black cloak, worn inside out.
      tilt: Milena says that she took the child, and that it has kept eighty people alive. Half the camp wants to give her to the mountain, to see whether that will do.
      question: What does Milena owe, and to whom?
      aims:
        - Anger is the ultimate power
        - Every wrong must be paid for
        - Mercy for one endangers everyone
        - Nobody is beyond saving
        - To forgive is to betray the dead
    - title: Loaf is missing
      place: The old aqueduct
      platform: The dry channel of the old aqueduct, high over the camp, after midnight. A line of melted footprints leads along it.
      tilt: Rhea is at the broken end with the baby in her shawl, and he is barely warm. She will come back if you promise that she can keep him.
      question: What do you promise her?
      aims:
        - Everyone has a price
        - A kind lie is better than a cruel truth
        - Enemies only need to hear the truth
        - Look after your own first
        - Every gift is a trap
    - title: Under the open sky
      place: The snowfield
      platform: A snowfield at noon, without a cloud. A cradle has been set out in the middle, and the drifts around it are breathing.
      tilt: Ghurra is crawling toward it with her eyes shut. Larcia asks you, quietly, to stand still for one minute, and no mountain will move here for a generation.
      question: Do you call out?
      aims:
        - Anger is the ultimate power
        - To forgive is to betray the dead
        - Anger destroys whoever holds it
        - A stranger's life is worth as much as a sister's
        - Every wrong must be paid for
    - title: The third dawn
      place: The camp
      platform: The last tents, with the pegs jumping out of the ground. The mountain has covered half the stars, and its door is open and warm.
      tilt: It is on the last slope, and too heavy to stop. Ghurra shouts down that she can turn it once, onto the camp, the wheat or the city wall, and that someone must point.
      question: Where does the mountain come to rest?
      aims:
        - Outsiders are stealing our land
        - Land belongs to those who need it
        - Land belongs to those born on it
        - No one is guilty of what their people did
        - Mercy for one endangers everyone
  landing: scenes/landing
  map: scenes/map
