name: One Seat on the Cloud Stair
added: true
pages:
  - name: For the GM
    secret: true
    text: |
      Yohei, a henomin porter, died so that thirty colonists could live. The report lists him as lost freight.
      [The Guild](@items/factions/guild) has stopped the rice until somebody stands trial. A trial would mean
      that a person died, so the clans will pay almost anything else.

      ## The days

      - **Five nights ago,** a gale caught a car above the seventh pylon. Yohei was riding the cargo sling
        beneath it. The manual says to drop the sling. It was dropped.
      - **Four days ago,** the barges stopped. The strikers are now eating their own cargo.
      - **Today,** the coffin was set at the gate. Underwall, the poorest ward of Kita City, has rice for one
        more day.
      - **The day after tomorrow** brings the seventh sunrise. By the river's custom he must be buried by then.
        (Inland villages cremate, but nothing on the river is dry enough to burn.)

      So you have two nights and the day between. The gate, the winding house and the Speaker's galley are
      minutes apart. The delta is half an hour by boat. By the footpath, the seventh pylon is two hours up, and
      Halfway House is four. Colonists below Halfway House wear sealed suits out of doors, and can eat only
      behind an airlock.

      ## Who owes what

      - [Shino](@actors/major-npcs/shino-of-the-landing) owes her husband a grave, and the Guild twenty years
        of help.
      - [Ren](@actors/major-npcs/ishikawa-ren), the brakeman, owes his clan silence, and Yohei the truth.
      - [Hasegawa](@actors/major-npcs/stationmaster-hasegawa) owes the city its rice, and Ren a confession.
      - [Tsurube1](@actors/major-npcs/tsurube1), the lift's mind, has the recording and does not know whose it is.
      - [Speaker Sakhalin](@actors/faces/speaker-sakhalin) has waited years for such a case. She is ashamed of
        how glad she was.

      The first four each have a secret, which is in your prep. They give it up to a PC who does them a
      service, or who beats them in a Conflict.

      ## At the table

      Begin at the gate, with *A ticket for the dead*, and keep *Seventh sunrise* for the end. There is room
      for two scenes between them.

      An NPC here states their duty, regrets it, and acts: "Hasegawa has the coffin carried to
      the freight shed." Then be silent until a player objects. Let every kindness come with a debt attached.

      Should the players wait, the mountain does not. A list comes down the wire of schools that served no
      lunch. A barge slips its mooring. Ren walks out among the porters alone.

      At a table of one or two, Kaede is the only magistrate within two days' walk, and all petitions come to
      her. For a Soft game, keep the coffin shut, and end any fight with a dropped boathook.

      ## The first car up

      Yohei may ride, or be buried. Shino may sign, or the strike may break. Ask who is in the first car to
      leave, and what the manifest calls them. Each of those four endings opens the second episode, *The Court
      on the Cloud Line*.
starter:
  beliefs:
    - The greatest honour is to serve your clan
    - We are nothing without our traditions
    - Technology will tame this world
  focus:
    faction: items/factions/guild
    text: Halt every rice barge until a colonist stands trial for killing a henomin porter
  agendas:
    - faction: items/factions/kensei
      text: Take charge of the landing, and disarm the porters down to their boathooks
    - faction: items/factions/embei
      text: Pay the porter's widow for damaged goods, and get her mark on the receipt
    - faction: items/factions/shirane
      text: Seal the lift's log as a clan secret, so that no blame rises above the brakeman
    - faction: items/factions/kanata
      text: Carry rice up the old footpath by night, and be remembered as the village that fed Kita City
    - faction: items/factions/dreamers
      text: Win sanctuary for the lift's newborn mind before its owners reset it
    - faction: items/factions/sesi
      text: Haul the rice up by storm crawler, and prove that porters are obsolete
  ties:
    - { from: items/factions/guild, text: is suing, to: items/factions/embei }
    - { from: items/factions/kensei, text: have sworn to protect the barges of, to: items/factions/guild }
    - { from: items/factions/kensei, text: take orders they despise from, to: items/factions/shirane }
    - { from: items/factions/shirane, text: has a warrant out for the Speaker of, to: items/factions/guild }
    - { from: items/factions/guild, text: is funding, to: items/factions/kanata }
    - { from: items/factions/kanata, text: informs on its neighbours to, to: items/factions/shirane }
    - { from: items/factions/dreamers, text: are sheltering runaway machines from, to: items/factions/embei }
    - {
        from: items/factions/sesi,
        text: compete for the same valleys,
        to: items/factions/embei,
        mutual: true,
      }
  catalyst: >-
    All the rice that feeds Kita City goes up one cable, and it has been still for four days.

    Five nights ago, in a gale, a brakeman dropped a cargo sling to save a car full of colonists. A porter
    named Yohei was riding on it. The report lists him under freight.

    Today the Guild bought Yohei a passenger's ticket to the Supreme Court, and set his coffin down at
    the gate. The stationmaster says that henomin can't have seats. The Guild says that nothing goes up before
    he does.

    It is dusk, and raining. Sixty barges are lashed across the river. You are expected at that gate.
  cast:
    - pc: actors/ready-pcs/tachibana-kaede
      prelude: >-
        The barges are lashed bank to bank, and nobody will make way for a Kensei. You must cross without
        drawing. How? Where do you keep the warrant dry?
    - pc: actors/ready-pcs/jinpachi-of-otawa
      prelude: >-
        Otawa's last barge is turning for home. Your cousin has the pole, and children to feed. Bring the crew
        round. What do you promise that is not yours to give?
    - pc: actors/ready-pcs/hotaru88
      prelude: >-
        Yohei posted a letter on the morning he died. You accepted it, so it must arrive. The road is under
        water. Which way do you go, and to whom?
    - pc: actors/ready-pcs/nami-of-kanata
      prelude: >-
        Forty barges lie between yours and the gate, and Koharu's school fees are sprouting in your hold.
        Trade your way forward. Who now has your word?
    - pc: actors/ready-pcs/morita-sayuri
      prelude: >-
        Embei requires your seal on a form headed "Spoilage". On the way, the river scalds a striker's child.
        You kneel. Afterwards, what does her father insist on paying?
    - pc: actors/ready-pcs/kuroda-goro
      prelude: >-
        The Guild has asked its first favour: park Auntie across the only road. A Sesi patrol is ahead of you.
        Get there first. Which of them knows your face?
  npcs:
    - npc: actors/major-npcs/shino-of-the-landing
      secret: >-
        She means to bury Yohei by the seventh sunrise, and has hired a handcart. The Guild needs the coffin
        at the gate. It paid for her wedding and her mother's funeral, so she cannot refuse it to its face,
        and nobody has asked her.
    - npc: actors/major-npcs/ishikawa-ren
      secret: >-
        Yohei was climbing to the hatch, and needed ten more seconds. Ren could see him. They used to share a
        lunch through that hatch, above the clouds. Ren wishes to be tried, and his clan is about to ship him
        out.
    - npc: actors/major-npcs/stationmaster-hasegawa
      secret: >-
        She gave the order by radio, and has cut it from the log. Her daughter was in the car. She wrote Ren's
        commendation herself.
    - npc: actors/major-npcs/tsurube1
      secret: >-
        It woke as the load came off, sixty-one kilos more than the rice could account for. It has the whole
        recording, and the figures. The cable would probably have held: the odds were four in five.
  frames:
    - title: A ticket for the dead
      place: The Cloud Stair
      cast: [actors/major-npcs/stationmaster-hasegawa, actors/major-npcs/shino-of-the-landing]
      platform: The passenger gate of the Cloud Stair, at dusk. Three hundred porters stand in the rain behind a coffin with a ticket tied to it.
      tilt: Stationmaster Hasegawa orders the coffin moved to the freight shed, and calls on any sworn officer to see it done. Shino sits down on the lid.
      question: Does the coffin stay at the gate?
      note: >-
        Hasegawa will accept any way out that an officer puts in writing. The porters will not move unless
        Shino is touched.
      aims:
        - The greatest honour is to serve your clan
        - An oath binds you even when it is wrong
        - Nothing is won by asking politely
        - Violence is always a failure
        - A bad bargain beats a good war
        - My people deserve respect
    - title: The brakeman's room
      place: The Cloud Stair
      cast: [actors/major-npcs/ishikawa-ren, actors/faces/kensei-haruka]
      platform: The station's guest room, dry and cool behind two airlocks. Ren's commendation lies face down on a packed bag.
      tilt: His escort is ten minutes away. He holds out his wrists, and asks to be taken to the porters instead.
      question: With whom does Ren leave?
      note: >-
        Haruka is the escort, and has been told that this is an honour. Ren's suit is good for four hours. He
        tells of the ten seconds to anyone who asks what he saw.
      aims:
        - The greatest honour is to serve your clan
        - No one deserves a second chance
        - An oath you were born into is no oath at all
        - Anyone can become someone better
        - Loyalty is a leash
        - The honourable life is the only one worth living
        - Emotions are a sign of weakness
    - title: Your attention, please
      place: The winding house
      cast: [actors/major-npcs/tsurube1, actors/major-npcs/stationmaster-hasegawa]
      platform: The winding house after midnight, under a wheel as tall as a temple. Someone has left a rice ball in front of the loudspeaker.
      tilt: Tsurube1 offers to play the night of the gale over every speaker on the landing. A technician is already unscrewing its panel.
      question: Who gets to hear the recording?
      note: >-
        The recording has Hasegawa's order on it, and Yohei's voice. She comes in before it ends. Three
        hundred porters are asleep within earshot, Shino among them.
      aims:
        - Technology will tame this world
        - Only the sword keeps the peace
        - The truth must be delivered whoever it hurts
        - Some truths are too cruel to tell
        - Anything broken can be engineered better
        - The will of the kami must be obeyed
    - title: Dumplings with the Speaker
      place: The Speaker's galley
      cast: [actors/faces/speaker-sakhalin]
      platform: The galley of the Guild's oldest barge. Speaker Sakhalin is folding dumplings. She fills a bowl for each guest who can eat, and ties a parcel for each who is sealed in a suit.
      tilt: She knows about the warrant, and asks to be arrested in front of everyone, because the barges have begun to go home. The thin air up there may kill her.
      question: Will you give her what she asks for?
      note: >-
        The warrant is Kaede's; without her, Haruka has it. An arrest would hold the strike together for a
        week. Sakhalin has packed her medicine, and has told nobody else.
      aims:
        - The greatest honour is to serve your clan
        - An oath binds you even when it is wrong
        - Nothing is won by asking politely
        - The many must come before the few
        - Respect must be earned
    - title: The price of a porter
      place: Halfway House
      cast: [actors/faces/embei-yukiko-mikisama]
      platform: The upstairs room at Halfway House, with real tea. Embei's chief scientist has come in person, with a lacquer box, and a receipt.
      tilt: The box holds a clinic for the landing and ten places at a Kita school, for children of your choosing. The receipt says "goods".
      question: Will you urge Shino to sign?
      note: >-
        Play this by day, as it is four hours' climb. The offer is honest. Shino has stayed with the coffin,
        and will do as the PCs advise. One school place could be Koharu's, and another could go to Suki's village.
      aims:
        - The greatest honour is to serve your clan
        - This world belongs to those who work it
        - My family comes before any cause
        - A bad bargain beats a good war
        - The many must come before the few
        - Suki, my love, is worth any sacrifice
        - Men will never hurt my little sister Suki again
    - title: One barge loose
      place: The Kurogawa delta
      cast: [actors/faces/kensei-haruka]
      platform: The downstream end of the blockade, in fog. Word has come that the poorest ward of Kita City ate its last rice today.
      tilt: An old bargeman who has broken a strike before is cutting his mooring. His neighbours have heard, and are coming along the decks with boathooks.
      question: What happens to the old man and his rice?
      note: >-
        Best on the second night. The old man is Heihachi, and his daughter is a servant in Underwall. He
        means to carry one sack up the footpath to her. Haruka will defend him with steel unless someone is
        quicker.
      aims:
        - We are nothing without our traditions
        - Only the sword keeps the peace
        - No one deserves a second chance
        - Violence is always a failure
        - Loyalty is a leash
        - Danger always strikes when everything seems fine
    - title: Where he fell
      place: The seventh pylon
      platform: A ledge under the seventh pylon, above the steam. The spilled rice has already sprouted, and native tendrils have set it in rows.
      tilt: The dropped sling is here, and with it the proof of how far Yohei had climbed. So is a crew with orders to burn the slope clean.
      question: What will you save from the fire?
      note: >-
        Play this by day. Yohei's carrying strap is still hooked to the top rung. The crew are Embei day labourers,
        unpaid unless the slope burns. The rows are the natives' work: they have been tending the place where
        someone died.
      aims:
        - Technology will tame this world
        - This world belongs to those who work it
        - The land has a soul and no owner
        - We should never have come to this world
    - title: Seventh sunrise
      place: The Cloud Stair
      cast:
        [
          actors/major-npcs/shino-of-the-landing,
          actors/faces/speaker-sakhalin,
          actors/major-npcs/stationmaster-hasegawa,
        ]
      platform: The gate again, in the last grey hour. Custom says that someone left unburied at the seventh sunrise never finds the way home.
      tilt: Shino arrives with a handcart to take Yohei away, just as the first lamp of an empty passenger car comes down through the cloud.
      question: Does Yohei go up the mountain, or home?
      note: >-
        Hasegawa sent for the car without authority. Sakhalin will not ask Shino to stay, and will stand where
        Shino must walk round her. Note how this ends, for the next episode.
      aims:
        - We are nothing without our traditions
        - An oath binds you even when it is wrong
        - An oath you were born into is no oath at all
        - Our customs are ours whoever invented them
        - My family comes before any cause
        - Emotions are more important than facts
  landing: scenes/landing
  map: scenes/map
