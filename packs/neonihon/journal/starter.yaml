name: One Seat on the Cloud Stair
added: true
pages:
  - name: For the GM
    secret: true
    text: |
      A henomin porter died so that thirty colonists could live, and the law has him down as lost freight.
      [The Guild](@items/factions/guild) has stopped the rice until somebody stands trial. A trial would mean
      that a person died, so the clans will pay almost anything else. Kita City has food for six days, and its
      poorest ward is already out.

      ## What happened

      Two nights ago a gale caught a car halfway up the Cloud Stair. Yohei was riding the cargo sling beneath
      it, as porters do, to keep the sacks from shifting. The manual says to drop the sling. It was dropped.

      ## What each of them is keeping back

      Let any of this out as soon as a PC asks the right person kindly, or wins a Conflict for it.

      - [Shino](@actors/major-npcs/shino-of-the-landing), the widow. By custom Yohei must be buried by the
        third sunrise, which is tomorrow's. The Guild needs the coffin where it is, and nobody has asked her.
      - [Ren](@actors/major-npcs/ishikawa-ren), the brakeman. Yohei was climbing to the hatch, and needed ten
        more seconds. Ren wants to be tried. His clan means to ship him out tonight.
      - [Hasegawa](@actors/major-npcs/stationmaster-hasegawa), the stationmaster. She gave the order by radio,
        and has cut it from the log. Her daughter was in the car.
      - [Tsurube1](@actors/major-npcs/tsurube1), the lift's newborn mind. It has the whole recording, and the
        figures: the cable would probably have held. It puts the odds at four in five.

      [Speaker Sakhalin](@actors/faces/speaker-sakhalin) has waited years for a case this good, and is ashamed
      of how glad she was to hear of it.

      ## Running it

      Read the Catalyst, give each player a minute of prelude, and roll for Framing. Whoever is stuck can take
      a frame. *A ticket for the dead* is a good first, and *Third sunrise* a good last. Three or four scenes
      fill an evening.

      In each scene, pick one Belief on a player's sheet, and have someone likeable ask for the opposite. Say
      what an NPC does as a declaration ("Hasegawa has the coffin carried to the freight shed") and see who
      objects. Offer a bargain before you reach for dice. Close the scene once its Question has an answer.

      **If it stalls,** a list comes down the wire of the Kita schools that served no lunch; or a barge family
      slips its mooring to sell; or Ren walks out among the porters with no suit on.

      **With one or two players,** Kaede is the only magistrate within two days' walk, and everybody comes to
      her. Any ready PC whom nobody plays can walk on as a Major NPC.

      **In a Soft game,** the death is over before play begins. Leave the coffin shut, and let a fight end
      with someone in the river.

      ## Where it can end

      Nothing here has to happen. A hearing on the ramp, a burial at dawn, a fat settlement and a broken
      strike are all endings. Ask who rides in the first car up, and what they are called on the manifest.
      If you play on, the Guild's Agenda succeeds at the next Advancing unless a player blocks it.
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
    All the rice that feeds Kita City goes up one cable, and tonight the cable is still.

    Two nights ago, in a gale, a brakeman dropped a cargo sling to save a car full of colonists. A porter
    named Yohei was riding on it. The report lists him under freight.

    This morning the Guild bought Yohei a passenger's ticket to the Supreme Court, and set his coffin down at
    the gate. The stationmaster says that henomin can't have seats. The Guild says that nothing goes up before
    he does.

    Now it is dusk, and raining. Sixty barges are lashed across the river with their lanterns lit, and you are
    on your way to that gate.
  cast:
    - pc: actors/ready-pcs/tachibana-kaede
      prelude: >-
        The barges are lashed bank to bank, and nobody on them wants a Kensei to cross. Show us how you get
        over without drawing. What do you do with the warrant when it starts to rain?
    - pc: actors/ready-pcs/jinpachi-of-otawa
      prelude: >-
        The last barge from Otawa is about to turn for home, with your cousin at the pole. Show us how you
        bring its crew round. What do you promise them that you can't be sure of?
    - pc: actors/ready-pcs/hotaru88
      prelude: >-
        You have a letter that Yohei posted on the morning he died, and the road is under water. Show us the
        way that only you know. To whom is it addressed?
    - pc: actors/ready-pcs/nami-of-kanata
      prelude: >-
        Your barge is deep in the blockade, and a year of Koharu's school fees is starting to sprout in its
        hold. Show us how you trade your way to the front. Who now has your word?
    - pc: actors/ready-pcs/morita-sayuri
      prelude: >-
        Embei has sent you a form to sign, headed "Spoilage". On the way, a striker's child is scalded by the
        river. Show us your hands at work. What does her father call you afterwards?
    - pc: actors/ready-pcs/kuroda-goro
      prelude: >-
        The Guild has asked you to park Auntie across the only road, and a Sesi patrol is going to get there
        first. Show us why it doesn't. Who in that patrol knows your face?
  npcs:
    - actors/major-npcs/shino-of-the-landing
    - actors/major-npcs/ishikawa-ren
    - actors/major-npcs/stationmaster-hasegawa
    - actors/major-npcs/tsurube1
  frames:
    - title: A ticket for the dead
      place: The Cloud Stair
      cast: [actors/major-npcs/stationmaster-hasegawa, actors/major-npcs/shino-of-the-landing]
      platform: The passenger gate of the Cloud Stair, at dusk. Three hundred porters stand in the rain behind a coffin with a ticket tied to it.
      tilt: Stationmaster Hasegawa orders the coffin moved to the freight shed, and calls on any sworn officer to see it done. Shino sits down on the lid.
      question: Does the coffin stay at the gate?
      aims:
        - The greatest honour is to serve your clan
        - An oath binds you even when it is wrong
        - Nothing is won by asking politely
        - Violence is always a failure
        - A bad bargain beats a good war
    - title: The brakeman's room
      place: The Cloud Stair
      platform: The station's guest room, dry and cool behind two airlocks. Ren's commendation lies face down on a packed bag.
      tilt: His escort is ten minutes away. He holds out his wrists, and asks to be taken to the porters instead.
      question: With whom does Ren leave?
      aims:
        - The greatest honour is to serve your clan
        - No one deserves a second chance
        - An oath you were born into is no oath at all
        - Anyone can become someone better
        - Loyalty is a leash
    - title: Your attention, please
      place: The winding house
      platform: The winding house after midnight, under a wheel as tall as a temple. Someone has left a rice ball in front of the loudspeaker.
      tilt: Tsurube1 offers to play the night of the gale over every speaker on the landing. A technician is already unscrewing its panel.
      question: Who gets to hear the recording?
      aims:
        - Technology will tame this world
        - Only the sword keeps the peace
        - The truth must be delivered whoever it hurts
        - Some truths are too cruel to tell
        - Anything broken can be engineered better
    - title: Dumplings with the Speaker
      place: The Speaker's galley
      platform: The galley of the Guild's oldest barge. Speaker Sakhalin is folding dumplings, and has set out a bowl for each of you.
      tilt: She knows about the warrant, and asks to be arrested in front of everyone, because the strike is flagging. The thin air up there may kill her.
      question: Will you give her what she asks for?
      aims:
        - The greatest honour is to serve your clan
        - An oath binds you even when it is wrong
        - Nothing is won by asking politely
        - The many must come before the few
    - title: The price of a porter
      place: Halfway House
      platform: The upstairs room at Halfway House, with real tea. Embei's factor has brought a lacquer box, and a receipt.
      tilt: The box holds a clinic for the landing and ten places at a Kita school, for children of your choosing. The receipt says "goods".
      question: Will you urge Shino to sign?
      aims:
        - The greatest honour is to serve your clan
        - This world belongs to those who work it
        - My family comes before any cause
        - A bad bargain beats a good war
        - The many must come before the few
    - title: One barge loose
      place: The Kurogawa delta
      platform: The downstream end of the blockade, in fog. Word has come that the poorest ward of Kita City ate its last rice today.
      tilt: An old bargeman who has broken a strike before is cutting his mooring. His neighbours have heard, and are coming along the decks with boathooks.
      question: What happens to the old man and his rice?
      aims:
        - We are nothing without our traditions
        - Only the sword keeps the peace
        - No one deserves a second chance
        - Violence is always a failure
        - Loyalty is a leash
    - title: Where he fell
      place: The seventh pylon
      platform: A ledge under the seventh pylon, above the steam. The spilled rice has already sprouted, and native tendrils have set it in rows.
      tilt: The dropped sling is here, and with it the proof of how far Yohei had climbed. So is a crew with orders to burn the slope clean.
      question: What will you save from the fire?
      aims:
        - Technology will tame this world
        - This world belongs to those who work it
        - The land has a soul and no owner
        - We should never have come to this world
    - title: Third sunrise
      place: The Cloud Stair
      platform: The gate again, in the last grey hour. Custom says that someone left unburied at the third sunrise never finds the way home.
      tilt: Shino arrives with a handcart to take Yohei away, just as the first lamp of an empty passenger car comes down through the cloud.
      question: Does Yohei go up the mountain, or home?
      aims:
        - We are nothing without our traditions
        - An oath binds you even when it is wrong
        - An oath you were born into is no oath at all
        - Our customs are ours whoever invented them
        - My family comes before any cause
  landing: scenes/landing
  map: scenes/map
