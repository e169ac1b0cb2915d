name: The Guest Stone
added: true
pages:
  - name: "Episode 3: For the GM"
    text: |
      The thaw has lifted the sill of Bragor's gate, and there is writing on the underside. It is the Guest
      Stone, on which five peoples once swore that none would be turned from another's fire. The Kingdom dug it
      up and sold it for paving. All four borders have been coming to look for it ever since.

      Now it lies bare, and they can feel where it is. On the ninth day, at the spring new moon, the oath can be
      sworn again. Or the stone can be sold, or broken.

      ## The oath

      *My fire is your fire. Come in out of the weather.*

      One of each people must say it and mean it: a Dwarf, an Ork, an Elf, a Snatcher and a human. Any one will
      do, of any rank. Then the deep fires kindle, the Orks' hunger eases, the water changes nobody who is
      unwilling, and the Elves must tell what a favour will cost. The land where the stone lies may never again
      bar its gates to anyone. No dead rise, and no lost country comes back.

      If the stone is broken, the four are drawn here no longer. The Kingdom is safe, and they perish slowly
      where they stand. Let the players learn both prices early.

      ## Old debts

      - **Flavian** can raise the stone and set it level. He still believes that his son died quickly.
      - **Orrun** can swear for the Dwarves, whatever the moot ruled.
      - **Katarina** has the blood of kings, and could bind the whole Kingdom. Anyone else binds only Skadar.
      - **Vesna** never learned whether the little ones got across. They did.
      - **Emira** can read the stone. This is why the Elves had her taught.
      - **Dimitrios** has seven patients in a cellar, and a husband in the river.

      The tale needs none of them. Paroh Selma can read, masons can lift, and a goatherd can swear. Where an NPC
      below is dead, another of their people comes up the same road.

      ## The nine days

      Begin with *The sill* and end with *Five hands*. Between them, play the cards that touch your own table's
      debts, and say that the other guests have come. Bring back any oath that was sworn at the moot.

      **When the days drag,** the river rises a step; or ash falls on the washing; or the Queen's riders are
      seen at the ford.

      **Soft.** The Ork children come to no harm, and the ordeal is stopped before anyone is in the water.

      **Go gently.** The refugees brought none of this with them, and no Hellan carries the change by birth.
      Those in Bragor who say so are wrong. Nobody has to forgive in order to swear.
episode:
  number: 3
  endings:
    - title: The moot said yes
      catalyst: >-
        The moot named you people, and the range stood still. It is the first spring in living memory that the
        north has been no nearer. The Dwarves have begun to wear coats.

        Then came the thaw, and heaved up the sill of Bragor's gate. There is writing under it, and the print
        of five hands.

        That same hour the wind dropped, the river turned in its bed, and every fire in town leaned toward the
        gate. It is nine days to the new moon.
      focus:
        faction: items/factions/refugees
        text: Take Bragor's gate off its hinges, and win a seat on the town's council
      agendas:
        - faction: items/factions/mountain-herders
          text: Lodge their coldest children at human hearths, one to a house
        - faction: items/factions/league
          text: Buy every coal pit in the Kingdom before the Dwarves' need is known
        - faction: items/factions/lords
          text: Have the Queen's seal put to their title over every acre that the range spared
        - faction: items/factions/resilient-order
          text: Hide its plunder in a sealed vault, before any court can call it theft
        - faction: items/factions/tempting-winds
          text: Call in every small favour that is owed in Skadar, all on one night
        - faction: items/factions/radiant-order
          text: Bring its engines from the Wall, and set them over Bragor's ford
    - title: The moot said no, or broke up
      catalyst: >-
        The elders went home, and no peace went with them. At the thaw the whole range began to walk. You can
        see it from the wall, like a storm that never breaks.

        The same thaw heaved up the sill of Bragor's gate. There is writing under it, and the print of five
        hands. One is a Dwarf's.

        That hour the wind dropped, the river turned in its bed, and every fire in town leaned toward the gate.
        It is nine days to the new moon.
      focus:
        faction: items/factions/mountain-herders
        text: Drive the range over the north farms of Skadar, to within a bowshot of Bragor's wall
      agendas:
        - faction: items/factions/refugees
          text: Build boats enough for everyone, townsfolk too, out of the Lords' timber
        - faction: items/factions/league
          text: Buy the houses of all who flee, at the price of a cart ride
        - faction: items/factions/lords
          text: Call out every tenant over sixteen, and hold them under arms through the sowing
        - faction: items/factions/resilient-order
          text: Forge a hammer that will break any stone, out of all the heirlooms it has taken
        - faction: items/factions/tempting-winds
          text: Tell each household in Bragor one true thing about tomorrow, for one small favour
        - faction: items/factions/radiant-order
          text: Burn the east bank of the river bare, so that nothing can cross unseen
    - title: Peace was bought or forced
      catalyst: >-
        There is peace in Skadar, and everyone knows who paid for it. It is not spoken of at table. The
        ploughs are out.

        Then the thaw heaved up the sill of Bragor's gate. There is writing under it, and the print of five
        hands. By noon a merchant had measured it.

        That same hour the wind dropped, the river turned in its bed, and every fire in town leaned toward the
        gate. It is nine days to the new moon.
      focus:
        faction: items/factions/league
        text: Take the Queen's gold for finding the stone, and buy the lordship of Bragor with it
      agendas:
        - faction: items/factions/mountain-herders
          text: Hollow out the ground beneath Bragor, as surety that the terms are kept
        - faction: items/factions/refugees
          text: Find roofs for all whom the peace has wronged, and swear them into their council
        - faction: items/factions/lords
          text: Burn every copy of the terms, and swear that there were none
        - faction: items/factions/resilient-order
          text: Garrison the mouth of every tunnel in Skadar, at the farmers' cost
        - faction: items/factions/tempting-winds
          text: Carry the true price of the peace to every ear in the Kingdom
        - faction: items/factions/radiant-order
          text: Take Ork hostages at the ford, to get the same peace in the east
  npcs:
    - name: Paroh Selma
      pronouns: she/her
      img: assets/portraits/elemental-kingdom/veiled-priestess.svg
      strengths: [Reads the Old Letters]
      description: |
        The priest of the chapel over Bragor's gate. Every dusk for thirty years she has blessed the bar as it
        dropped. She speaks in scripture, and it is never the comforting part.
      secret: >-
        Her chapel's oldest book tells what the sill is. She read it in the autumn, with the camp outside, and
        went on blessing the bar. She is waiting for someone to accuse her.
    - name: Urzha Last-Across
      pronouns: she/her
      strengths: [Has Never Lost a Child]
      description: |
        An Ork who has left the host, with nine children. She was a maker of songs. She learned the Kingdom's
        speech from its sentries, and speaks it with care. "I have counted your spears. Now count my children."
      secret: >-
        Her brother died at the Wall, drawing the towers' fire while she crossed. She knows the face of the
        soldier who knelt by him, and wants his last words. She has not eaten in twelve days, and fears what she
        will do on the twentieth.
    - name: Vasilios
      pronouns: he/him
      img: assets/portraits/gallery/drowned.svg
      strengths: [Goes Where Water Goes]
      description: |
        A Snatcher who was once a schoolmaster. He came up with the flood, and is delighted with everything.
        He answers in questions. "But were you happy, dry? Shall we examine that?"
      secret: >-
        Since the stone was bared he has begun to remember shame, and whom he pulled under. If he swears, all
        of it comes back, to all of them. If Dimitrios is seated, ask his player whether this is the husband.
    - name: Little-Enough
      pronouns: they/them
      img: assets/portraits/elemental-kingdom/elf-in-grey.svg
      strengths: [Sees What Comes of It]
      description: |
        An Elf in grey, who sits on the gatehouse roof. Rain falls through them. They thank people for things
        that have not been done yet.
      secret: >-
        They have spent six score years of small favours to bring five hands to this gate, and some of those
        favours killed. They can see nothing past the new moon, and are afraid for the first time.
    - name: Davor the Ferryman
      pronouns: he/him
      img: assets/portraits/elemental-kingdom/old-ferryman.svg
      strengths: [Knows the River in Flood]
      description: |
        The old man who works Bragor's ferry. He has a saying for every weather, and no other talk. "High water
        asks no names."
      secret: >-
        He has carried every fugitive who ever came to his bank, and taken no fare. He has kept the oath all
        his life without hearing of it. If no PC will swear for humankind, he will, but he has to be asked.
  frames:
    - title: The sill
      place: Bragor's gate
      cast: [Paroh Selma, Little-Enough, actors/faces/berthegund]
      platform: Rain, and the gate jammed half open on a slab as long as a boat. The town stands on one side of it, and the camp's people on the other.
      tilt: The old letters say that the Kingdom broke faith first. An Elf on the roof thanks you for reading them out. The priest begs you to say that it is only a gravestone.
      question: What is the crowd told?
      note: Emira can read it, or else Selma whispers it to a PC. Give the players the oath, and both prices. If the crowd hears the truth, someone goes for a torch.
      aims:
        - A kind lie is better than a cruel truth
        - Enemies only need to hear the truth
        - Every gift is a trap
        - Every wrong must be paid for
        - No one is guilty of what their people did
    - title: Nine children at the ferry
      place: The ferry landing
      cast: [Urzha Last-Across, Davor the Ferryman]
      platform: The river at dawn, brown and roaring. On the far bank the snow has melted in a ring, and ten Orks sit in it with empty hands.
      tilt: The ferryman is already casting off. It is death by law to bring an Ork over, and there is meat in Bragor for a month. The tallest calls across the water that she knows one of you.
      question: Does the ferry cross?
      note: These are the little ones of Vesna's history. Without her, Urzha knows a PC from a song. She will send the children and stay behind, if that is the only way.
      aims:
        - There can be no peace with monsters
        - The law must make no exceptions
        - No law binds the starving
        - Look after your own first
        - A stranger's life is worth as much as a sister's
    - title: Seven in the cellar
      place: The flooded cellar
      cast: [Vasilios, Paroh Selma]
      platform: A cellar in Bragor, with the flood on the third stair. Seven half-healed Snatchers have been hidden here. One has a ribbon in her new hair.
      tilt: A visitor rises from the water to fetch them home. Overhead the wardens are going from door to door, and have sworn to duck every Hellan in town until the seven are given up.
      question: Who comes up the stairs?
      note: The cellar is Dimitrios's, or he has left the key to a PC. Ask the seven, who do not agree. Their Hellan neighbours knew nothing, and have linked arms in the street.
      aims:
        - Nobody is beyond saving
        - Mercy for one endangers everyone
        - The law must make no exceptions
        - A kind lie is better than a cruel truth
        - A stranger's life is worth as much as a sister's
    - title: The Queen's wagon
      place: The League's counting house
      cast: [actors/faces/kamal, Jovana Fullmeasure]
      platform: Sixteen oxen steam in the League's yard. On the table lie all the debts of Skadar, tied in one bundle, beside a lit candle.
      tilt: The Court wants the stone in Veceric, under lock. Let it go, and the debts burn tonight and every refugee gets an acre. The four borders will follow the wagon, over other people's farms.
      question: Does the stone leave Bragor?
      note: The offer is honest. If Katarina is seated, Kamal has her pedigree too, and a crown is mentioned. Should the stone go, play the last card wherever the wagon sticks.
      aims:
        - Everyone has a price
        - Some things must never be sold
        - Land belongs to those who need it
        - Look after your own first
        - Any bargain is better than a war
    - title: What the wind was owed
      place: The old aqueduct
      cast: [Little-Enough]
      platform: The top of the aqueduct at night, in a warm gale. Fires are coming from the east, and the north is full of thunder.
      tilt: The Elf counts up the favours that brought you here. A fever cured. Three good harvests. An arrow that went a little to the left. They will swear on the stone only if one of you says that it was worth it.
      question: What is the Elf told?
      note: The fever was Emira's and the harvests Katarina's. Ask Flavian's and Vesna's players before you make the arrow the one that killed his son. Ask other players what luck they never earned. An honest no will also move the Elf.
      aims:
        - Every gift is a trap
        - To forgive is to betray the dead
        - Every wrong must be paid for
        - Anger destroys whoever holds it
        - Anger is the ultimate power
    - title: The hammer
      place: Bragor's gate
      cast: [Captain Stipe, actors/faces/berthegund, Marius]
      platform: The eighth night. The widowed of four countries have come to the stone with lanterns, and one of them has brought a sledge.
      tilt: One blow, and those who killed their children will never come here again. They have been asked to bear much, and were never asked about this. They hold the hammer out to you.
      question: Is the stone whole at sunrise?
      note: Let the mourners differ. Berthegund will not forgive, and will not bar a door on anyone either. If the stone breaks, the oath can still be sworn on a shard, with no magic to help it.
      aims:
        - Anger is the ultimate power
        - To forgive is to betray the dead
        - Anger destroys whoever holds it
        - No one is guilty of what their people did
        - Mercy for one endangers everyone
    - title: Five hands
      place: Bragor's gate
      cast: [actors/faces/thomek, Urzha Last-Across, Vasilios, Little-Enough, Davor the Ferryman]
      platform: The new moon, and all four weathers at once. Someone has laid a small fire on the stone. Those who were willing to come stand round it.
      tilt: The fifth print is a human hand. Whoever fills it opens this land for ever, to friend and foe. From the wall a farmer calls out that it is her land too, and who gave you leave?
      question: Who swears, and for whom?
      note: Leave out any guest who was turned away, and let a PC go after them or stand surety in their place. If Rhea is here, she brought the kindling. Offer the Evolution after this scene.
      aims:
        - Outsiders are stealing our land
        - Land belongs to those born on it
        - Land belongs to those who need it
        - There can be no peace with monsters
        - Any bargain is better than a war
        - Enemies only need to hear the truth
  mystery:
    page: journal/mysteries#why-did-all-four-come-at-once
    answer: >-
      The Guest Stone lay in the middle of the world, with a fire on it that was open to all five peoples. Six
      score years ago a king wanted the spot for his statue. His masons put out the fire, dug up the stone and
      sold it, and Bragor bought it for a sill.

      That spring the north began to cool, the east to hunger, the water to turn and the wind to meddle. Each
      people set out toward what it had lost, not knowing what that was, and trod on whoever lived between.
      What they did on the road is still theirs to answer for.
  evolution:
    belief: Outsiders are stealing our land
    into: We are all guests on this land
    why: >-
      Offer it if anyone swore, or opened a door that they had the right to keep shut. It is no easier to live
      by, for a guest can be told to move over. If the stone was broken or sold, offer "A shut door is never
      paid for" instead.
  finale: >-
    If five swore, the mountains lie down like cattle, and smoke rises from the far north. Bragor's gate is made
    into a table. The first to come in is someone whom a PC hoped never to see again.

    If fewer swore, the oath holds between those who did, and there is one border less to guard for each. If
    the stone was broken, the summer is fair and very quiet. If it was sold, the war goes south behind the wagon.

    Then let ten winters pass. It is night, and snowing, and someone knocks. Ask each player where their
    character's door is, who is outside it, and what they do. End on the last answer.
