name: Snow Removal
added: true
pages:
  - name: For the GM
    secret: true
    text: |
      One restaurant stopped paying [the Mafia](@items/factions/organized-crime), and it has burned. Who did
      it is no puzzle, and the players should know within a scene or two. The trouble is that every way of
      proving it ruins somebody who has done less. It is Wednesday. On Friday the rest of the street signs a
      new contract, and the government announces an election.

      ## What happened

      At four this morning a driver for Neige Idéale parked his plough in the lane, walked in at the back of
      Le Cèdre Bleu, and lit the fryer. He believed that the place was empty. The firm belongs to a nephew of
      [Luigi Dizzuto](@actors/faces/luigi-dizzuto), and is the largest donor in the minister's riding.

      ## What each of them is keeping back

      Don't make anyone roll for a clue. Give it to whoever asks the right person, and ask what they do with
      it.

      - [Samira](@actors/major-npcs/samira-khoury), the owner. She let her cook sleep in the storeroom. If
        that comes out, her insurance is void and he is deported, so she swears that nobody was there.
      - [Félix](@actors/major-npcs/felix-cote), the dishwasher. He owed three thousand dollars in protest
        fines and borrowed it from the wrong man, who asked only that a door be left unlocked. When he saw
        smoke he went in and dragged the cook out. His hands are burned, and he has not seen a doctor.
      - [Idriss](@actors/major-npcs/idriss-mahamat), the cook. He saw the driver's face and can draw it. There
        is a removal order in his name. He is in the basement of a Maronite church.
      - [Gagnon](@actors/major-npcs/real-gagnon), of the arson squad. He has written "electrical" on fourteen
        fires, and never took a cent. His price was a promise that the buildings would always be empty.

      ## Running it

      Read the Catalyst, give each player a minute of prelude, and roll for Framing. Whoever is stuck can take
      a frame. *Old wires* is a good first, and *The street signs* a good last. Three or four scenes fill an
      evening.

      In each scene, pick one Belief on a player's sheet, and have someone likeable ask for the opposite.
      Say what an NPC does as a declaration ("Gagnon drops the padlock in his pocket") and see who objects.
      Offer a bargain before you reach for dice. Close the scene once its Question has an answer.

      **If it stalls,** the film of Félix running is on the noon news; or the bakery next door finds its step
      beautifully shovelled; or Idriss's cough gets worse.

      **With one or two players,** the rest of the unit is out at the student march. Any ready PC whom nobody
      plays can walk on as a Major NPC, wanting the opposite of whatever was just decided.

      **In a Soft game,** nobody has died, and nobody needs to. The Mafia threatens by being helpful.

      ## Where it can end

      Nothing here has to happen. A charge that costs Idriss his home, a confession from Gagnon, a quiet deal
      and a boy left to take the blame are all endings. Ask who writes the report, and have them read out its
      last line. If you play on, the Mafia's Agenda succeeds at the next Advancing unless a player blocks it.
starter:
  beliefs:
    - Absolute power corrupts the best natures
    - Those who bend do not break
    - The world must change
  focus:
    faction: items/factions/organized-crime
    text: Have every shop on the street sign for double the rate by Friday, with the fire put down to someone else
  agendas:
    - faction: items/factions/small-businesses
      text: Get a police guard posted on the street, without any member having to say why
    - faction: items/factions/students
      text: Surround the precinct every night, in defence of the striker who is wanted for the fire
    - faction: items/factions/government
      text: Have a student charged with arson before Friday, and call an election on law and order
    - faction: items/factions/new-quebecers
      text: Keep Samira Khoury's cook out of sight until his appeal can be heard
    - faction: items/factions/bureaucracy
      text: Demolish the ruin as unsafe within two days, evidence and all
    - faction: items/factions/first-nations
      text: Open their own public inquiry into six missing women, and summon the police to testify
  ties:
    - from: items/factions/organized-crime
      text: collects protection money from
      to: items/factions/small-businesses
    - { from: items/factions/students, text: owes its bail money to, to: items/factions/organized-crime }
    - from: items/factions/organized-crime
      text: launders campaign donations for
      to: items/factions/government
    - from: items/factions/government
      text: are in deadlocked talks
      to: items/factions/students
      mutual: true
    - from: items/factions/new-quebecers
      text: share shopfronts and in-laws
      to: items/factions/small-businesses
      mutual: true
    - from: items/factions/organized-crime
      text: has bought three building inspectors in
      to: items/factions/bureaucracy
    - from: items/factions/first-nations
      text: has been promised an inquiry three times by
      to: items/factions/government
  catalyst: >-
    Every shop on this street in Saint-Laurent pays a firm called Neige Idéale to clear the snow. They pay in
    July, too.

    In January, Samira Khoury of Le Cèdre Bleu stood up in front of her neighbours and said that she would
    stop. They all agreed to see how that went.

    It is Wednesday, and twenty-six below. The restaurant is a black cave hung with icicles. The arson squad
    is saying old wiring. The minister's office has heard that a student was seen running, and would like to
    hear more.

    One lane in the whole borough was ploughed last night. It is the one behind the restaurant, and you are on
    your way there.
  cast:
    - pc: actors/ready-pcs/sylvie-gauthier
      prelude: >-
        The minister's chief of staff is on one line and a reporter on the other, and you are scraping your
        windscreen. Show us how you get them both to hang up happy. What have you just promised?
    - pc: actors/ready-pcs/helene-nguyen
      prelude: >-
        You were awake anyway, in front of your wall. Show us how three invoices tell you the address before
        the dispatcher does. What do you smell that isn't there?
    - pc: actors/ready-pcs/serge-bouchard
      prelude: >-
        A bus has slid across the only road in, and the drivers behind it are getting out of their cars. Show
        us how you sort it out. Who sees the name on the back of your team jacket?
    - pc: actors/ready-pcs/moustafa-haddad
      prelude: >-
        Nobody on the street saw anything, and they have all known you since you were six. Show us how you get
        one true sentence out of the baker. What does he call you as you leave?
    - pc: actors/ready-pcs/thomas-phipps
      prelude: >-
        The all-night pharmacy has caught a boy pocketing burn dressings, and he has bolted. Show us how you
        talk the pharmacist out of a report. What did the boy leave on the counter?
    - pc: actors/ready-pcs/annik-awashish
      prelude: >-
        A woman who sleeps in the bank's lobby was awake at four, and talks to no police but you. Show us the
        sketch taking shape. What does she ask about your six files?
  npcs:
    - actors/major-npcs/samira-khoury
    - actors/major-npcs/felix-cote
    - actors/major-npcs/idriss-mahamat
    - actors/major-npcs/real-gagnon
  frames:
    - title: Old wires
      place: Le Cèdre Bleu
      cast: [actors/major-npcs/real-gagnon, actors/major-npcs/samira-khoury]
      platform: The kitchen of Le Cèdre Bleu at sunrise, glazed in ice. The back door is not forced, and in the storeroom is a scorched camp bed.
      tilt: Gagnon holds out a report that says "electrical, premises empty", for the unit to countersign. Samira is watching from the doorway.
      question: Does anyone sign?
      aims:
        - Those who bend do not break
        - A quiet city is worth a few lies
        - A person who bends once will bend again
        - You never turn on a fellow officer
        - The truth must come out whoever it hurts
    - title: The boy in the cellar
      place: The beer cellar
      platform: The beer cellar of Le Norman, with half the precinct at lunch overhead. Marcel has asked you down to look at a leak.
      tilt: Félix is behind the kegs, with his hands wrapped in bar towels. Marcel puts thirty years of unpaid tabs on a barrel, and asks for one night.
      question: Does Félix leave in handcuffs?
      aims:
        - Those who bend do not break
        - The law must be the same for everyone
        - Mercy matters more than the law
        - Anyone can be reached with the right words
        - A good leader protects her people from the truth
    - title: A witness, or here
      place: The church basement
      platform: A church basement, between the folding chairs and the Christmas crib. Idriss has drawn a man's face on graph paper.
      tilt: Two border agents are stamping the snow off their boots upstairs. They recognised your car, and assume that you are here to help.
      question: Whose name goes in your notebook?
      aims:
        - The world must change
        - The law must be the same for everyone
        - I owe nothing to where I was born
        - The law protects those who wrote it
        - A quiet city is worth a few lies
    - title: Coffee with the caretaker
      place: The café in Little Italy
      platform: A café with frosted windows. Luigi Dizzuto is bleeding the radiator, and has already ordered what you usually have.
      tilt: He is upset about the fire. He offers you the driver, a new restaurant, and the one other thing you want most, if the file stops there.
      question: What will you take from him?
      aims:
        - Absolute power corrupts the best natures
        - The powerful can be steered but never beaten
        - Nobody is too powerful to fall
        - My people come before my badge
        - Some people only understand force
    - title: Pots and pans
      place: The precinct steps
      platform: The precinct steps after dark. Two thousand students are beating saucepans, and the riot squad is forming up in the garage.
      tilt: Marie-Lourdes Mervil will send them home if an officer tells the cameras that Félix is not the arsonist. The order to charge comes in five minutes.
      question: Who goes out to the crowd, and with what?
      aims:
        - The world must change
        - Order must come before justice
        - Using force means that we have already failed
        - Nothing changes until someone makes trouble
        - A quiet city is worth a few lies
    - title: A question of the calendar
      place: The Mount Royal lookout
      platform: The back of a ministerial car at the Mount Royal lookout, with the heater on and the whole city lit below.
      tilt: The Prime Minister can have a deportation stayed with one phone call. All he needs is for a student to be charged by Friday. The charge can be dropped after the vote.
      question: Will you trade one of them for the other?
      aims:
        - Absolute power corrupts the best natures
        - The powerful can be steered but never beaten
        - A person who bends once will bend again
        - The law protects those who wrote it
        - Mercy matters more than the law
    - title: The gold watch
      place: Le Norman
      platform: Gagnon's retirement party at Le Norman. His grandchildren have made a banner, and one of you is down to give the toast.
      tilt: In the coatroom he hands you a biscuit tin with fourteen true reports in it. He asks you to wait until Monday, when his pension is safe.
      question: What do you say when you raise your glass?
      aims:
        - Absolute power corrupts the best natures
        - You never turn on a fellow officer
        - Everyone deserves a second chance
        - The truth must come out whoever it hurts
        - A good leader protects her people from the truth
    - title: The street signs
      place: The bakery
      platform: Friday night in the bakery, with the blinds down. Thirty shopkeepers sit on flour sacks, and the contract is on the counter.
      tilt: A plough is idling outside. Samira turns to you in front of everyone, and asks whether the police can keep them safe if they refuse.
      question: What do you tell them?
      aims:
        - Those who bend do not break
        - A quiet city is worth a few lies
        - Nobody is too powerful to fall
        - Order must come before justice
        - Nothing changes until someone makes trouble
  landing: scenes/landing
  map: scenes/map
