name: Places of NeoNihon
added: true
pages:
  - name: Kita City
    text: |
      The first city, on the highest peak, where [Shirane](@items/factions/shirane) keeps the Board, the
      Supreme Court and the Great Library. The air is dry enough for paper. Henomin servants get nosebleeds
      for their first month, and are issued dark handkerchiefs. The Cloud Stair comes in at Underwall, the
      lowest ward, where those who own no shares live under paper roofs.
  - name: The Cloud Stair
    text: |
      A cable lift, two hours from end to end, with a river landing at its foot. Colonists ride in the car.
      Rice rides in a sling underneath, with a porter on top to keep it from shifting. The landing has a
      passenger gate, a freight shed, and a town of stilt houses that is on no company's books.
  - name: Halfway House
    text: |
      A trading post on the cloud line, where a colonist can just take off a helmet and a henomin can just
      stop shivering. The upstairs room is rented by the hour for bargaining, and weapons are left with the
      cook.
  - name: Fukuoka
    text: |
      The largest colony, and the richest. [Embei](@items/factions/embei) has terraced its peak with
      greenhouses, and sets the price of rice each noon with a bell. Every henomin's pedigree is on file
      here, and none has been allowed to read it.
  - name: Matsue
    text: |
      [Sesi](@items/factions/sesi) built a dome over its city to prove that it could, and has been patching
      it ever since. Suits and storm crawlers are made here. Children dare each other to touch the glass
      when it rains.
  - name: Akaishi
    text: |
      Nothing shows but a door and the dish of the great relay. [Nakumura](@items/factions/nakumura) dug the
      rest into the mountain, out of reach of the sky's static. The directors live at the very bottom, next
      to the Listening Room.
  - name: Otawa
    text: |
      Four hundred cutters live among the black groves, which ring when the wind gets up.
      [The village](@items/factions/otawa) looks poorer than it is, and works hard at it. Ask to see the
      second barn and you will be given a great deal of tea.
  - name: Kanata
    text: |
      Paddies behind, a scalding sea in front, and the best-swept harbour on the coast.
      [The village](@items/factions/kanata) keeps a guest house for each of the four clans. One pier is
      newer than the others, and nobody mentions the raid.
  - name: The Kurogawa delta
    text: |
      Steam, reeds and rice barges, in channels that move after every storm.
      [The Guild](@items/factions/guild) has its first granary here, on stilts, and its Speaker holds court
      in a galley. A stranger needs a pilot, and every pilot is somebody's godchild.
  - name: The Shrine of Spare Parts
    text: |
      Worn-out androids walk here to stop, and leave what still works to whoever comes next.
      [The Shrine Tenders](@items/factions/shrine-tenders) keep a register, so that a courier may know whose
      knees it is running on. Travellers of any kind can sleep under the eaves.
  - name: The wreck
    text: |
      The colony ship came down in a marsh, and has been sinking a hand's breadth a year. Its upper decks
      were stripped long ago. [The Saika](@items/factions/saika) hold a night market in its shadow, and have
      lately been buying pumps.
  - name: The Standing Storm
    text: |
      It has not moved since the landing. Three survey teams have gone in, and the maps show what they
      radioed back on the first day. Couriers who pass close say that the thunder leaves pauses, as if for
      an answer.
