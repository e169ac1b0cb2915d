name: The Last Car Down
added: true
pages:
  - name: "Episode 3: For the GM"
    text: |
      The Standing Storm has moved. In two days it will reach Kita City, where it has never rained. The upper
      wards have cellars. Underwall, the ward that went hungry in the strike, has twelve hundred people and
      paper roofs.

      Their only shelter is black bamboo, at the foot of the Cloud Stair. The clans promised to protect the
      henomin. Now they must ask to be taken in.

      ## The count

      Put these figures where the players can see them.

      - A car leaves every two hours, with thirty seats. That is **720** people before the storm.
      - The other **480** can ride the cargo slings, if a porter rides with each load to hold them on.
      - A colonist with no suit can live three days at the landing, lying under a roof, if someone keeps them
        cool. The storm will be gone in two.

      Everyone can be saved, provided that enough people do what they do not owe. Change the figures when a
      scene earns it. Never roll for them.

      ## Why it moved

      [The natives](@items/factions/natives) are bringing home the dead of three survey teams. They sent notice
      first: it is the knot in Hotaru88's satchel. If someone goes out and receives the dead, the heart of the
      storm turns back, and Underwall loses its roofs but can be lived in again. This works whether or not the natives are one of your Factions. Bring on
      [the Envoy](@actors/faces/the-envoy) when you need it.

      ## The order of things

      *The asking* opens. The scenes at the head of the Stair are two hours from the landing by car. The storm
      is a day's drive off at first, and nearer in each scene. There is time to go out to it or to work the
      Stair, so the PCs may have to divide. Close with *One seat* or *Is anyone receiving*.

      Before play, write down one debt that each PC has run up this season, and have it called in. Call it in
      even if the Belief behind it has changed: the creditor has not heard. A retired PC may be found holding a
      rope, if their player agrees. The dead are represented by whoever keeps their tools.

      ## Care

      Ask first whether anyone has lived through an evacuation, and keep to the queue and the shelter if they
      would like the storm left unseen. Nobody in this episode atones by dying. An NPC who offers to is told to
      pick up a bucket. In a Soft game the storm takes roofs and records, and no lives.
episode:
  number: 3
  endings:
    - title: The court said yes
      catalyst: |-
        For one month the henomin have been persons. Nothing else has changed, except that they may now refuse.
        Last night every child on the mountain woke at once. This morning the Standing Storm is not where the maps have it. It will reach Kita City in two days, and twelve hundred people there have no cellar.
        A car is coming down the Cloud Stair. It carries a request. There is no form for one, so it has been written by hand.
      focus:
        {
          faction: items/factions/guild,
          text: Make the Board sign a charter that the villages have written before the Stair carries rice again,
        }
      agendas:
        - {
            faction: items/factions/kensei,
            text: Swear its officers to the villages that they guard as well as to the Board,
          }
        - { faction: items/factions/embei, text: Bill each village for the cost of having designed it }
        - {
            faction: items/factions/shirane,
            text: Move the Great Library's sealed stacks to safety without letting them be read,
          }
        - {
            faction: items/factions/kanata,
            text: Shelter a director's family in each of its four guest houses,
          }
        - { faction: items/factions/dreamers, text: Bring the same case on behalf of the machines }
        - { faction: items/factions/sesi, text: Drive a crawler into the storm and bring its whole crew back }
    - title: The court said no
      catalyst: |-
        The henomin are goods. They heard the verdict in silence, and have obeyed it exactly. Goods do not mend a cable, or mention that it is frayed.
        Last night every child on the mountain woke at once. The Standing Storm has moved. It will reach Kita City in two days, and twelve hundred people there have no cellar.
        The Board has ordered the porters to their posts. They are sitting on the ramp in rows, with labels round their necks.
      focus:
        { faction: items/factions/kensei, text: Get the Stair working without drawing a sword on a porter }
      agendas:
        - { faction: items/factions/guild, text: Make a director of the Board come down and ask in person }
        - {
            faction: items/factions/embei,
            text: Write off the river villages as storm losses and cancel their medicine,
          }
        - { faction: items/factions/shirane, text: Put the landing under emergency law for a year }
        - { faction: items/factions/kanata, text: Withhold its gifts to the clans for the first time }
        - {
            faction: items/factions/dreamers,
            text: Carry every waking mind out of Kita City ahead of the rain,
          }
        - { faction: items/factions/sesi, text: Sell its whole stock of suits on thirty years' credit }
    - title: There was no verdict
      catalyst: |-
        The judge's papers went back up the mountain with their seals whole. Each side calls this a victory. What was said at Halfway House is being repeated in every kitchen.
        Last night every child on the mountain woke at once. The Standing Storm has moved. It will reach Kita City in two days, and twelve hundred people there have no cellar.
        They need the porters' backs and the porters' roofs. Nobody can say whether that is an order or a favour.
      focus:
        {
          faction: items/factions/embei,
          text: Take blood from every family that comes down the Stair and lock away the results,
        }
      agendas:
        - {
            faction: items/factions/guild,
            text: Have every colonist who is sheltered sign the name of their host into a public book,
          }
        - {
            faction: items/factions/kensei,
            text: Put the landing's doors under its own guard until the last guest has left,
          }
        - {
            faction: items/factions/shirane,
            text: Publish an account of the storm in which the Board foresaw everything,
          }
        - { faction: items/factions/kanata, text: Bring its fishing fleet upriver to serve as a hospital }
        - { faction: items/factions/dreamers, text: Speak to whatever is in the storm and be answered }
        - { faction: items/factions/sesi, text: Destroy Matsue's radio logs from the years of the surveys }
  npcs:
    - name: Reverend Aoki
      pronouns: he/him
      img: assets/portraits/neonihon/shaven-monk.svg
      strengths: [Underwall Trusts Him]
      description: |
        The priest of Underwall's one temple. Aoki Kenzo ran its rice kitchen through the strike, and now keeps
        the list of who goes down. He has not slept, and talks in numbers. "Four in that house. One cannot walk.
        Next."
      secret: >-
        When the rice ran short he turned the ward's sixty henomin servants away from his kitchen. He could not
        face them afterwards, so he never took their names, and they are not among his twelve hundred. He will
        admit it to anyone who asks whether the list is complete.
    - name: Lieutenant Sakamoto
      pronouns: she/her
      img: assets/portraits/neonihon/suited-soldier.svg
      strengths: [Storm Rescue]
      description: |
        A Sesi rescue officer, sent with one crawler. Sakamoto Reina repeats every order back and ends her
        sentences with "over", even at meals. She volunteered before the notice had been pinned up. Her mother's
        name is on the factory wall at Matsue.
      secret: >-
        She has orders to fire on anything alive in the storm. Her mother led the third survey, and she has been
        told that the radio failed. Commander Kurosan paid for her upbringing, and she has never known why. She
        will know the Envoy's voice at the first word.
    - name: Michi12
      pronouns: it/its
      img: assets/portraits/neonihon/worn-android.svg
      strengths: [Reads the Natives' Knots]
      description: |
        An old courier, long listed as lost. Michi12 has one arm and a cracked face, and has lived nine years
        inside the Standing Storm. It has lost the habit of small words. "Message. Urgent. Late. Who signs?"
      secret: >-
        It fled into the storm from the Dojo of the Last Ingot, where its arm became part of a sword. Every new
        Kensei blade is made from couriers. It knows the other names, and will recite them to the first Kensei
        who asks it for anything.
  frames:
    - title: The asking
      place: The Cloud Stair
      cast: [Reverend Aoki, actors/major-npcs/shino-of-the-landing]
      platform: The passenger gate, where the coffin stood. A priest in a borrowed suit steps out of the car, and kneels in the mud before the porters.
      tilt: He asks them to ride the slings, in a rising wind, with colonists in their arms. Shino asks whether the brake handle still says "freight". It does. The porters turn to see what you will say.
      question: On what terms do the porters ride?
      note: They may fairly refuse, and nobody should be shamed for it. Underwall's people own no shares and have wronged no porter. If Shino is gone, the oldest porter asks.
      aims:
        - The greatest honour is to serve your clan
        - Only the sword keeps the peace
        - Nothing is won by asking politely
        - An oath you were born into is no oath at all
        - A bad bargain beats a good war
        - Loyalty is a leash
        - My people deserve respect
        - Respect must be earned
    - title: Addressed to all of us
      place: The Speaker's galley
      cast: [Michi12, actors/faces/speaker-sakhalin]
      platform: The Speaker's galley, with the shutters tied. A courier nine years lost unpicks a knot of living tendril on the table, and reads it.
      tilt: '"We have your dead. Come for them, or we will bring them." It was sent three months ago. The Speaker asks that this stay in the room, since a storm that can be stopped is worth nothing to bargain with.'
      question: Who is told what the letter says?
      note: It is Hotaru88's letter, and the delay is Hotaru88's. If it was delivered, the Board filed it as weather. If nobody has it, Michi12 brings a copy. Any Guild elder can speak for Sakhalin.
      aims:
        - The truth must be delivered whoever it hurts
        - The land has a soul and no owner
        - This world belongs to those who work it
        - Some truths are too cruel to tell
        - An oath binds you even when it is wrong
        - We should never have come to this world
        - The will of the kami must be obeyed
    - title: Two kilos of alloy
      place: The winding house
      cast: [actors/faces/kensei-haruka, Michi12, actors/major-npcs/tsurube1]
      platform: The winding house, with the wheel stopped. The brake pin has sheared under the double loads. The smith needs two kilos of Earth alloy within the hour.
      tilt: Two swords would do, or a courier's legs. Haruka says that a sword cannot be given up, and turns politely to Michi12. It begins to recite names.
      question: What goes into the furnace?
      note: The names are the couriers from whom the new swords were made. Haruka did not know. Kaede's blade is older, and cost no courier anything. A crawler's axle would also serve, and end the crawler.
      aims:
        - We are nothing without our traditions
        - Only the sword keeps the peace
        - Violence is always a failure
        - Anything broken can be engineered better
        - The many must come before the few
        - Nothing is won by asking politely
        - The honourable life is the only one worth living
    - title: The second barn
      place: The porters' town
      cast: [Yae of the Reeds, Lieutenant Sakamoto]
      platform: The stilt houses behind the landing. Colonists lie six to a floor, and their hosts are fanning them. Three hundred more are coming, and there are no more roofs.
      tilt: Otawa has enough bamboo hidden to cover them all, half a day upriver. To fetch it is to show Embei twenty years of false accounts. Sakamoto has heard a rumour, and asks you if it is true.
      question: Will you give away Otawa's secret?
      note: Otawa will follow a PC who asks to its face, and will never forgive one who only informs. The other roofs within reach are Kanata's boats, which are its whole living; Suki would give them, and be blamed.
      aims:
        - This world belongs to those who work it
        - An oath you were born into is no oath at all
        - The truth must be delivered whoever it hurts
        - Our customs are ours whoever invented them
        - The many must come before the few
        - Men will never hurt my little sister Suki again
        - Danger always strikes when everything seems fine
    - title: A form of consent
      place: The porters' town
      cast: [actors/faces/embei-yukiko-mikisama, Koharu of Kanata]
      platform: A net loft, used as a ward. The oldest colonists are failing in the heat. Koharu is going from mat to mat, counting pulses.
      tilt: Yukiko has an injection that wakes the native genes in a colonist. It will probably save them, and they could never live on a peak again. She has labelled it "vitamins", to save time.
      question: Are the patients told?
      note: If the genes are still a secret, Yukiko found them last week, and this is how it comes out. Told, about half accept; the rest need someone to fetch water all night. Any Embei doctor can hold the needle.
      aims:
        - Technology will tame this world
        - Some truths are too cruel to tell
        - Anything broken can be engineered better
        - The truth must be delivered whoever it hurts
        - We should never have come to this world
        - No one deserves a second chance
        - Emotions are more important than facts
    - title: By order of the Board
      place: The head of the Stair
      cast: [actors/faces/kensei-haruka, Reverend Aoki]
      platform: The upper station on the second morning. Underwall waits in a line, by households. The first drops are marking the paving.
      tilt: A lawful order gives the next four cars to the Board's archives, and the Kensei are to clear the platform. The crates hold every village's charter, and the only proof of all that the clans have done.
      question: What goes down in the next four cars?
      note: Four cars are 120 seats. The order names Kaede if she still serves, and offers to withdraw any warrant that she holds. Aoki chooses this moment to confess to the sixty names that he left out.
      aims:
        - The greatest honour is to serve your clan
        - An oath binds you even when it is wrong
        - Only the sword keeps the peace
        - Violence is always a failure
        - Nothing is won by asking politely
        - Loyalty is a leash
        - Anyone can become someone better
    - title: One seat
      place: The head of the Stair
      cast: [actors/major-npcs/ishikawa-ren, actors/major-npcs/stationmaster-hasegawa]
      platform: The last car, in a gale. One seat is empty. The sling is full, and there are still people on the platform, you among them.
      tilt: Hasegawa radios that the cable will bear the car or the sling, and probably both. The odds are four in five. She gives no order this time. The brakeman takes his hand off the lever, and asks who will hold it.
      question: Who takes the seat, and who takes the brake?
      note: Put someone dear to a PC on the sling, such as Koharu, who came up to keep the count. Whoever stays can last out the storm in the station's vault, at a price. Use whoever runs the Stair now.
      aims:
        - Technology will tame this world
        - My family comes before any cause
        - The many must come before the few
        - No one deserves a second chance
        - Anyone can become someone better
        - An oath you were born into is no oath at all
        - Violence is always a failure
        - Suki, my love, is worth any sacrifice
    - title: Is anyone receiving
      place: The Standing Storm
      cast: [Lieutenant Sakamoto, Michi12]
      platform: The edge of the storm, on the mountain road. Shapes taller than doors come out of the rain in rows, carrying nineteen old suits with great care.
      tilt: The foremost calls, in a woman's voice, "Is anyone receiving." Sakamoto has her hand on the crawler's gun. She says, "That is my mother," and does not say "over".
      question: Who answers, and in whose name?
      note: The speaker is the Envoy. It needs to hear "Receiving", and to see the dead carried away by hand. Then it asks what its own dead are owed, for the valleys that were burned. Without Sakamoto, the voice is one that a PC knows.
      aims:
        - The land has a soul and no owner
        - Violence is always a failure
        - Only the sword keeps the peace
        - This world belongs to those who work it
        - We should never have come to this world
        - A bad bargain beats a good war
        - Some truths are too cruel to tell
        - Emotions are a sign of weakness
  mystery:
    page: journal/mysteries#whose-voices-does-the-envoy-use
    answer: |-
      The voice that begs is Sakamoto Akane, who led the third survey. The voice that refuses is Kurosan, then a duty officer of twenty-four. The manual said not to risk a second crawler. He has been trying to bring a whole company home ever since.
      The natives sat with the surveyors until they died. Among them, whoever hears a last call must repeat it until the kin reply. They have been repeating it for twenty years, and have been shot at for it.
      Some of them now wish only to be rid of the duty. Others know quite well what the rain will do to a city. One reply would discharge the first, and leave the second without an excuse.
  evolution:
    belief: The greatest honour is to serve your clan
    into: Whoever shelters you is your clan
    why: Offer it if someone defied their own people for a stranger, and was taken in. It will be tested at once, since twelve hundred guests must decide what they owe, and their hosts whether they want them.
  finale: |-
    The rain stops. The first car since the storm is ready to go up, and the clerk has a new manifest with no headings on it yet.
    Ask each player for one debt that their character has paid, and one that they will carry. Then ask where they are when the car leaves: in it, under it, or walking the other way.
    Let the player who gave up most say what the clerk writes at the top of the column. Somebody has hung a cricket cage beside the brake. End there.
