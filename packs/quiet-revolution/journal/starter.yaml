name: Snow Removal
added: true
pages:
  - name: For the GM
    secret: true
    text: |
      One restaurant stopped paying [the Mafia](@items/factions/organized-crime), and it burned. This is no
      whodunit: the unit should know by the second scene. The trouble is that every way of proving it ruins
      somebody who did less. It's Wednesday. On Friday the rest of the street signs a new contract, and the
      premier calls an election.

      ## The incident

      4:05 a.m. A driver for Neige Idéale parks his plow in the lane, walks in the back of Le Cèdre Bleu and
      lights the fryer. He thinks that the place is empty. The firm belongs to a nephew of
      [Luigi Dizzuto](@actors/faces/luigi-dizzuto), and is the biggest donor in the public security minister's
      riding.

      ## The witnesses

      Cops get answers. Hand over each of these at the first decent question, no dice, then ask what goes in
      the notebook.

      - [Samira](@actors/major-npcs/samira-khoury), the owner, let her cook sleep in the storeroom. If that
        comes out, her insurance is void and he is deported, so she swears that nobody was there.
      - [Félix](@actors/major-npcs/felix-cote), the dishwasher, borrowed three thousand dollars for protest
        fines. The lender asked only for an unlocked door. Félix saw the smoke, went in and dragged the cook
        out. His hands are burned, and a camera has him running.
      - [Idriss](@actors/major-npcs/idriss-mahamat), the cook, saw the driver's face and can draw it. Ottawa
        has ordered him removed. He is in the basement of a Maronite church.
      - [Gagnon](@actors/major-npcs/real-gagnon), of the arson squad, has written "electrical" on fourteen
        fires and never took a cent. His price was a promise that the buildings would always be empty.

      ## Working the case

      Cut it like a cop show. The Catalyst and the preludes are the cold open, and *Old wires* comes right
      after the titles. Give a time and an address, start with the door already open, and get out on the
      answer. You have room for two or three more calls before *The street signs*.

      Your best weapon is a decent person asking for a small favour. Check the officer's Beliefs, and make it
      the one favour that they can't do. Keep NPCs' hands busy: "Gagnon drops the padlock in his pocket." If a
      player says "Hey!", you have a Conflict, and Gagnon would much rather make a deal.

      - **Dead air?** Félix is on the noon news. The bakery finds its step beautifully shovelled. Idriss's
        cough gets worse.
      - **Short-staffed?** The rest of the unit is working the student march. Radio one of them in when the
        players agree too easily.
      - **Playing Soft?** Nobody has died, and nobody needs to. This Mafia threatens by being helpful.
      - **No French?** Everyone is speaking it, and you are the subtitles. The force is the SPVM, a cégep is
        a junior college, a dep is a corner store, and *frette* is colder than cold.

      ## The report

      The unit may charge the driver and risk Idriss, turn Gagnon, take a deal, or let a kid carry it. Whichever
      it is, somebody has to type it up. Have that player read out the last line.

      The Mafia gets its Agenda at the next Advancing unless a player blocks it. Two more episodes are waiting in
      your prep: *Pothole Season* and *Moving Day*.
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
      text: Get the restaurant's staff through the week without one of them being questioned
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

    It's Wednesday, minus twenty-six. The restaurant is a black cave hung with icicles. The arson squad
    is saying old wiring. The minister's office has heard that a student was seen running, and would like to
    hear more.

    One lane in the whole borough got plowed last night. It's the one behind the restaurant, and you're on
    your way.
  cast:
    - pc: actors/ready-pcs/sylvie-gauthier
      prelude: >-
        The minister's office is on one line, a reporter is on the other, and you're scraping your windshield.
        Both hang up happy. What did you just promise?
    - pc: actors/ready-pcs/helene-nguyen
      prelude: >-
        5 a.m., and you're up anyway, at your wall. Three invoices give you the address before dispatch does.
        How? And what do you smell that isn't there?
    - pc: actors/ready-pcs/serge-bouchard
      prelude: >-
        A bus is sideways across the only road in, and drivers are climbing out, swearing. Sort it out. Who
        reads the sponsor's name on your team jacket?
    - pc: actors/ready-pcs/moustafa-haddad
      prelude: >-
        Nobody on the street saw anything, and they've all known you since you were six. Get one true sentence
        out of the baker. What does he call you as you leave?
    - pc: actors/ready-pcs/thomas-phipps
      prelude: >-
        Shoplifting call, all-night pharmacy: a kid grabbed burn dressings and ran. The pharmacist wants a
        report. Talk her out of it. What did he leave on the counter?
    - pc: actors/ready-pcs/annik-awashish
      prelude: >-
        A woman who sleeps by the bank machines was awake at four. She talks to one cop, and it's you. What do
        you sketch? What does she ask about your six files?
  npcs:
    - npc: actors/major-npcs/samira-khoury
      secret: >-
        She let Idriss sleep in the storeroom, and he was there when it burned. If that comes out, her
        insurance is void and he is deported. She will lie to anyone, under oath if need be, and she takes him
        soup at the church every night.
    - npc: actors/major-npcs/felix-cote
      secret: >-
        He owed three thousand dollars in protest fines, and left the back door unlocked for the man who lent
        it. He thought that it was for a robbery. He went into the smoke for Idriss, and keeps his burned
        hands in his pockets. A camera has him running away.
    - npc: actors/major-npcs/idriss-mahamat
      secret: >-
        His claim for asylum was refused in the fall, over a wrong date, and there is a removal order. He was
        asleep in the storeroom, saw the driver and can draw him. He is hiding in a church basement, coughing,
        until his lawyer can get before a judge. “I can be a witness, or I can be here. Tell me which you
        prefer.”
    - npc: actors/major-npcs/real-gagnon
      secret: >-
        He has written “electrical” on fourteen Mafia fires, for no money, on a promise that the buildings
        would be empty. This morning he saw the cot. The fourteen true reports are in the cookie tin, under
        the widows' fund.
  frames:
    - title: Old wires
      place: Le Cèdre Bleu
      cast: [actors/major-npcs/real-gagnon, actors/major-npcs/samira-khoury]
      platform: The kitchen of Le Cèdre Bleu at sunrise, glazed in ice. The back door is not forced, and in the storeroom is a scorched cot.
      tilt: Gagnon holds out a report that says "electrical, premises empty", for the unit to countersign. Samira is watching from the doorway.
      question: Does anyone sign?
      aims:
        - Those who bend do not break
        - A quiet city is worth a few lies
        - A person who bends once will bend again
        - You never turn on a fellow officer
        - The truth must come out whoever it hurts
      note: >-
        Gagnon has the back door's padlock, open and undamaged, in his pocket. Samira says that the cot is for
        naps. Each is hoping that you will believe the other.
    - title: The boy in the cellar
      place: The beer cellar
      cast: [actors/major-npcs/felix-cote, actors/faces/marcel-cote]
      platform: The beer cellar of Le Norman, with half the precinct at lunch overhead. Marcel has asked you down to look at a leak.
      tilt: Félix is behind the kegs, with his hands wrapped in bar towels. Marcel puts thirty years of unpaid tabs on a barrel, and asks for one night.
      question: Does Félix leave in handcuffs?
      aims:
        - Those who bend do not break
        - The law must be the same for everyone
        - Mercy matters more than the law
        - Anyone can be reached with the right words
        - A good leader protects her people from the truth
      note: >-
        Félix needs a hospital tonight, and a hospital will call it in. He owns up to the door at once, but
        won't say whom he pulled out.
    - title: A witness, or here
      place: The church basement
      cast: [actors/major-npcs/idriss-mahamat]
      platform: A church basement, between the folding chairs and the Christmas crèche. Idriss has drawn a man's face on graph paper.
      tilt: Two border agents are stamping the snow off their boots upstairs. They recognized your car, and assume that you are here to help.
      question: Whose name goes in your notebook?
      aims:
        - The world must change
        - The law must be the same for everyone
        - I owe nothing to where I was born
        - The law protects those who wrote it
        - A quiet city is worth a few lies
      note: >-
        The drawing is good enough for a warrant, if its author has a name. Sanctuary is only a custom, but
        the agents would rather not be the first to break it. Let Idriss weigh the risk himself.
    - title: Coffee with the caretaker
      place: The café in Little Italy
      cast: [actors/faces/luigi-dizzuto]
      platform: A café with frosted windows. Luigi Dizzuto is bleeding the radiator, and has already ordered what you usually have.
      tilt: He is upset about the fire. He offers you the driver, a new restaurant, and the one other thing you want most, if the file stops there.
      question: What will you take from him?
      aims:
        - Absolute power corrupts the best natures
        - The powerful can be steered but never beaten
        - Nobody is too powerful to fall
        - My people come before my badge
        - Some people only understand force
      note: >-
        He really is upset, because nobody was supposed to be inside. For the one other thing, read what each
        PC answered about Organized Crime. He keeps his word, and remembers yours.
    - title: Pots and pans
      place: The precinct steps
      cast: [actors/faces/marie-lourdes-mervil]
      platform: The precinct steps after dark. Two thousand students are banging pots, and the riot squad is forming up in the garage.
      tilt: Marie-Lourdes Mervil will send them home if an officer tells the cameras that Félix is not the arsonist. The order to charge comes in five minutes.
      question: Who goes out to the crowd, and with what?
      aims:
        - The world must change
        - Order must come before justice
        - Using force means that we have already failed
        - Nothing changes until someone makes trouble
        - A quiet city is worth a few lies
      note: >-
        She can deliver. But clearing Félix on camera means saying how you know, and tells the Mafia that
        there is a witness. Serge's daughter Rosalie is in the front row.
    - title: A question of the calendar
      place: The Mount Royal lookout
      cast: [actors/faces/lucien-lavoie]
      platform: The back of a ministerial car at the Mount Royal lookout, with the heater on and the whole city lit below.
      tilt: Deportations are up to Ottawa, but the premier can ask for the cook on humanitarian grounds, and Ottawa owes him one. All he needs is a student charged by Friday. The charge can be dropped after the vote.
      question: Will you trade one of them for the other?
      aims:
        - Absolute power corrupts the best natures
        - The powerful can be steered but never beaten
        - A person who bends once will bend again
        - The law protects those who wrote it
        - Mercy matters more than the law
      note: >-
        Only Ottawa or a federal judge can stop a removal. Lavoie is selling a good chance, and says so if
        pressed. He knows about Idriss from someone in the precinct. If the Government is not in play, send
        his chief of staff.
    - title: The gold watch
      place: Le Norman
      cast: [actors/major-npcs/real-gagnon, actors/faces/marcel-cote]
      platform: Gagnon's retirement party at Le Norman. His grandchildren have made a banner, and one of you is down to give the toast.
      tilt: In the coatroom he hands you a cookie tin with fourteen true reports in it. He asks you to wait until Monday, when his pension is safe.
      question: What do you say when you raise your glass?
      aims:
        - Absolute power corrupts the best natures
        - You never turn on a fellow officer
        - Everyone deserves a second chance
        - The truth must come out whoever it hurts
        - A good leader protects her people from the truth
      note: >-
        The reports would convict Neige Idéale without Idriss or Félix. But the street signs tonight, and by
        Monday the plow driver will be in Florida.
    - title: The street signs
      place: The bakery
      cast: [actors/major-npcs/samira-khoury, actors/faces/marcel-cote]
      platform: Friday night in the bakery, with the blinds down. Thirty shopkeepers sit on flour sacks, and the contract is on the counter.
      tilt: A plow is idling outside. Samira turns to you in front of everyone, and asks whether the police can keep them safe if they refuse.
      question: What do you tell them?
      aims:
        - Those who bend do not break
        - A quiet city is worth a few lies
        - Nobody is too powerful to fall
        - Order must come before justice
        - Nothing changes until someone makes trouble
      note: >-
        The honest answer is one patrol car, for about two weeks. The street will do as the unit advises.
        Marcel chairs, and votes last.
  landing: scenes/landing
  map: scenes/map
