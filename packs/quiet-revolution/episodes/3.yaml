name: Moving Day
added: true
pages:
  - name: "Episode 3: For the GM"
    text: |
      The first of July. Leases end today, and half of Montréal is on the sidewalk with a fridge. The SPVM is
      moving too: at midnight its closed files go to the shredder. Six belong to First Nations women who
      never came home, and their families have spent years doing the police's job. They have a licence plate.
      They need someone with a badge to run it.

      ## Ask first

      This happens to real families, and a player may belong to one. Tell the table what the episode is about
      before you prepare it. If anyone would rather not, leave out Lorraine and the scene *Their names*, and
      make the six files six arsons. A shopkeeper brings the binders, the First Nations get an Agenda from
      their own sheet, and the cover-up works the same way.

      If you play it, show no violence and no remains. The women did nothing to bring this on themselves. The
      families found the evidence and decide what is done with it, and they owe the unit no thanks. Annik's
      player says whether her cousin is part of this case, and what her name is.

      ## The chain

      1. **The plate** is Gilles Rancourt's. All six women were last seen near his car, and he is the man
         responsible. He is sixty, and drives for [Dizzuto](@actors/faces/luigi-dizzuto).
      2. **Dizzuto** has informed for the RCMP for thirty years, which is why no charge survives. Rancourt
         carries the messages. Dizzuto found out what he was, and kept him on.
      3. **Assistant Director Lortie** ran the plate, took a call from Ottawa, and closed the files that night.
      4. **Today** Rancourt is being moved, with a new name. He waits with his boxes in Shed 12 until ten tonight.

      Any link leads to the next. Denis Paquette carried the boxes, and Madame Ouimet has the computer log. If
      either is out of the story, it is in the families' binders. If Dizzuto is gone, his nephew has
      inherited the arrangement. If Lortie has been fired, she is back as a consultant. If the paper files
      are still in Annik's trunk, it is the exhibits that go at midnight.

      ## Running the day

      Give the time at the top of each scene. It's 33 degrees, and every street is blocked by a rented truck.
      Open with *Their names*, and make sure of *Shed 12*. Rancourt gets no speech and no Strength: if the
      unit reaches him, he is arrested. The fight is with the respectable people in the way.

      This is the night to collect on old debts. Look at each PC's answer about Organized Crime, and put one
      of them on Dizzuto's table. A retired PC makes a good voice on the phone, with one last password.
episode:
  number: 3
  endings:
    - title: The truth came out
      catalyst: |-
        The overpass story broke, and the city spent the spring in detours. There's a commission of inquiry, on TV every afternoon, and it gets better ratings than the soaps. The SPVM has thanked the unit and is closing it down.
        So it's the first of July, Moving Day, 33 degrees, and your desks are on the sidewalk with everyone else's. The closed files go to the shredder at midnight.
        A woman is sitting on one of your boxes with six binders in a grocery cart. "I saw you on television," she says. "So you can do it when you want to."
      focus:
        faction: items/factions/organized-crime
        text: Get the Don's money and his bookkeeper out of the country before the commission calls for them
      agendas:
        - faction: items/factions/small-businesses
          text: Bring twenty years of snow removal receipts to the commission, all together
        - faction: items/factions/students
          text: Publish the name of every officer who went undercover in the movement
        - faction: items/factions/government
          text: Keep the commission of inquiry away from the police
        - faction: items/factions/new-quebecers
          text: Win a seat on the board that hears complaints against the SPVM
        - faction: items/factions/bureaucracy
          text: Have the unit's offices emptied and its passwords cancelled by midnight
        - faction: items/factions/first-nations
          text: Have the six files reopened, under an investigator whom the families choose
    - title: The students took the blame
      catalyst: |-
        Officially, vandals brought down the overpass. Forty students are awaiting trial. Eleven other overpasses were quietly wrapped in chain-link, and the unit is moving up to the ninth floor, where there's air conditioning.
        It's the first of July, Moving Day, 33 degrees. You can take one box each. The closed files go to the shredder at midnight.
        A woman is standing between you and the truck, with six binders in a grocery cart. "I know what you are," she says. "I've tried everyone else."
      focus:
        faction: items/factions/students
        text: Occupy the SPVM's records depot, and carry out whatever the force is about to shred
      agendas:
        - faction: items/factions/organized-crime
          text: Have an officer of the unit put in charge of all inquiries into construction
        - faction: items/factions/small-businesses
          text: Stand bail for forty students, with the members' shops as security
        - faction: items/factions/government
          text: Announce Assistant Director Lortie as the next chief of police, at tonight's fireworks
        - faction: items/factions/new-quebecers
          text: Find a bed for every family that is left on the sidewalk tonight
        - faction: items/factions/bureaucracy
          text: Find out who has been mailing its invoices to the police, and change the locks
        - faction: items/factions/first-nations
          text: Give the families' evidence to the national press, with the name of each officer who refused it
    - title: One person took the fall
      catalyst: |-
        The overpass cost one person a career, and everybody above them got the summer off. The roads were closed for what the signs called spring cleaning. It worked, more or less. You've all been sleeping, more or less.
        It's the first of July, Moving Day, 33 degrees. The precinct is clearing its basement, and the closed files go to the shredder at midnight.
        A woman has been at the front desk since six, with six binders in a grocery cart. She has taken a number. It's the forty-first time, and she has kept them all.
      focus:
        faction: items/factions/organized-crime
        text: Settle with the unit for good, by giving each officer one thing that they can't give back
      agendas:
        - faction: items/factions/small-businesses
          text: Refuse July's snow removal bill, on every street at once
        - faction: items/factions/students
          text: Get March's scapegoat to say on camera who gave the orders
        - faction: items/factions/government
          text: Table a report that finds no wider problem, on the one day when nobody is reading
        - faction: items/factions/new-quebecers
          text: Take a landlord to the rental board for turning away forty families by their surnames
        - faction: items/factions/bureaucracy
          text: Finish clearing the precinct's basement on schedule
        - faction: items/factions/first-nations
          text: Hold a vigil at headquarters until a senior officer comes down and answers the families
  npcs:
    - name: Lorraine Bellefleur
      pronouns: she/her
      strengths: [Knows the File Better Than You]
      description: |
        An Innu school principal, and Maëlle's mother. She drives twelve hours from the North Shore every
        month, and speaks for six families because they voted on it. She takes your name, your badge number
        and the time. "Maëlle is in second-year nursing. She cheats at crib. Write that down too, please."
      secret: >-
        The families traced the plate to a street in May, and have watched the house in shifts ever since.
        This morning a moving truck came. She is holding back the address until she has seen an officer take
        one real risk, because the last one she told made a phone call.
    - name: Assistant Director Diane Lortie
      pronouns: she/her
      img: assets/portraits/gallery/magnate.svg
      strengths: [Can End a Career by Lunch]
      description: |
        The SPVM's head of intelligence, and likely its next chief. First woman on the bomb squad, runs
        marathons, eats standing up. She talks in numbered points and never gets to a fourth. "One, sit. Two,
        you've done good work. Three, it's over."
      secret: >-
        She closed the six files to protect a source whose tips, by her count, have stopped thirteen murders. She
        has never done the other count. She assumed that nobody who mattered would ask about these women,
        which is the racism that the whole cover-up stood on. She kept a tape of Ottawa's call.
    - name: Denis Paquette
      pronouns: he/him
      img: assets/portraits/gallery/bruiser.svg
      strengths: [Has Heard Every Police Trick]
      description: |
        A mover who did four years for a confession. He was innocent, and is still waiting for the cheque.
        He won't sit in a room with the door shut, and he spends words as if they were his own money.
        "Non." Then, if you wait, "Grab the other end."
      secret: >-
        At dawn he moved a man named Rancourt to Shed 12, and two Mounties signed for the load. One box split,
        and he saw a nursing student's ID card. It is in his lunch box. He knows just how it will look when a
        man with his past hands that in.
    - name: Thérèse Ouimet
      pronouns: she/her
      img: assets/portraits/quiet-revolution/old-woman-in-beret.svg
      strengths: [Nobody Notices Her]
      description: |
        A volunteer in the city's archives, aged eighty. She left the convent in 1966, typed for seven mayors,
        and swears by every object on the altar. "Tabarnak, ma belle, I'm not deaf. I was only being
        underestimated."
      secret: >-
        She is the one who mails an invoice every month. Today she moves to a seniors' residence, so the unit
        gets the rest at once. It includes the log of the night when the files were closed, which came to the
        archives with a phone bill, and a page from 2005 with an officer's initials on it.
    - name: Fabienne Désir
      pronouns: she/her
      img: assets/portraits/quiet-revolution/councillor-in-pearls.svg
      strengths: [Can Put You Under Oath]
      description: |
        The councillor who chairs the public security commission. Born in Jacmel, twenty years a Crown
        prosecutor, unbeaten in Montréal-Nord. The angrier she gets, the more courteous. "Forgive me, I am
        slow. Would you be so kind as to say that again, for the stenographer?"
      secret: >-
        She can freeze the shredding and call in an outside force, but needs one serving officer on the record
        tonight. She offers no immunity. She had the families' letter two years ago and referred it to the
        SPVM, and she means to say so first.
  frames:
    - title: Their names
      place: The friendship centre
      cast: [Lorraine Bellefleur, actors/faces/marie-stacey]
      platform: 8 a.m., the Native friendship centre. Six families, one fan, and a wall map better than any at the precinct. They tell you about Maëlle, Josée, Tina, Rose-Anne, Carla and Bernice.
      tilt: Lorraine slides a plate number across the table. Running it will ring a bell at headquarters, with your name on it. And whatever you learn, the families hear before your bosses do.
      question: Who runs the plate, and on whose terms?
      aims:
        - The world must change
        - My people come before my badge
        - The law protects those who wrote it
        - The law must be the same for everyone
        - A quiet city is worth a few lies
        - Order must come before justice
        - I owe nothing to where I was born
      note: Start here. Ask each player for one ordinary thing that a family says about their daughter. Put the request to the whole unit, so that it doesn't land on Annik alone. Any of the parents can stand in for Lorraine.
    - title: Grab the other end
      place: An outside staircase
      cast: [Denis Paquette]
      platform: 11 a.m., a spiral staircase in Hochelaga, three floors up. The man who moved Rancourt this morning is under a stove.
      tilt: He knows the unit. It put him in prison. He has something in his lunch box, and you can have it when one of you says, out loud on this street, how his confession was made.
      question: Do you give him what he is owed, or just take what you need?
      aims:
        - Anyone can be reached with the right words
        - The truth must come out whoever it hurts
        - Some people only understand force
        - Everyone deserves a second chance
        - You never turn on a fellow officer
        - A good leader protects her people from the truth
      note: His is the false confession that Moustafa got in Annik's first big case. If neither is here, he wants it from whoever wears the same badge. His lawyer would make good use of an admission. If he is gone, his partner on the truck asks for him.
    - title: The last invoice
      place: The city archives
      cast: [Thérèse Ouimet]
      platform: 2 p.m., the cellar of City Hall, the only cool room in town. An old woman in a beret has packed one box for you.
      tilt: It proves who closed the files, and it sinks Dizzuto. It also has an officer of this unit in it, for 2005. The pages are numbered, so a gap would spoil the lot. She goes to see about her taxi.
      question: Does the box go in whole?
      aims:
        - Those who bend do not break
        - A person who bends once will bend again
        - Nobody is too powerful to fall
        - A good leader protects her people from the truth
        - You never turn on a fellow officer
        - Mercy matters more than the law
      note: The initials are Sylvie's, for the exhibit that she lost. It had nothing to do with the women. If that is already known, or she is gone, use what the unit itself left out of a report this year. Without Thérèse, the box comes by taxi.
    - title: Anything
      place: The café in Little Italy
      cast: [actors/faces/luigi-dizzuto]
      platform: 5 p.m. The café has a For Rent sign, and the neighbours are out on their balconies enjoying it. Dizzuto is wrapping cups in newspaper.
      tilt: He will give you Rancourt, and a map that ends the families' search. In return, nobody ever learns that he talked to Ottawa, or how long he knew. If it gets out, he'll be dead by Labour Day.
      question: Is that yours to agree to?
      aims:
        - Absolute power corrupts the best natures
        - The powerful can be steered but never beaten
        - Nobody is too powerful to fall
        - Mercy matters more than the law
        - The truth must come out whoever it hurts
        - My people come before my badge
      note: If anyone phones Lorraine, she asks for an hour, and the families are split. Thomas can cash the card that says "Anything" for the map, with no strings, though not for a confession. The nephew can make the same offer to save the family name.
    - title: One, two, three
      place: SPVM headquarters
      cast: [Assistant Director Diane Lortie]
      platform: 7 p.m., the ninth floor, empty for the holiday. Lortie has each of your personnel files open on her desk.
      tilt: She admits all of it. Then she shows you thirteen people who are alive because of her source, and asks which of your own quiet arrangements was so different.
      question: What makes you any better, and will you prove it?
      aims:
        - Absolute power corrupts the best natures
        - A quiet city is worth a few lies
        - Order must come before justice
        - A person who bends once will bend again
        - Everyone deserves a second chance
        - The law protects those who wrote it
      note: Quote the table's own deals from the chronicle. She is wrong, and it should take a PC to say why. She gives up her tape to anyone who puts their own file on top of it. If she is gone, her deputy has the desk and the tape.
    - title: Shed 12
      place: Shed 12
      cast: [Lorraine Bellefleur]
      platform: 10 p.m., the port, under the Canada Day fireworks. Two Mounties are putting a grey-haired man in a van. The families' cars are parked across the only gate.
      tilt: The Mounties have a federal order. Your radio tells you to clear the gate. Students and shopkeepers are pulling up behind the families, and everyone is looking at you.
      question: Which way do you face?
      aims:
        - The world must change
        - Order must come before justice
        - Nothing changes until someone makes trouble
        - Using force means that we have already failed
        - Some people only understand force
        - The law must be the same for everyone
        - The powerful can be steered but never beaten
      note: Bring whoever the unit has done right by this season. Police facing Indigenous people at a barricade means Oka, 1990, to everyone present, and the families are unarmed and calm. If the van gets out, they have its plate and his new name.
    - title: For the stenographer
      place: The council chamber
      cast: [Fabienne Désir, Lorraine Bellefleur]
      platform: Twenty to midnight, the council chamber. One councillor, one stenographer in flip-flops, and whoever is still speaking to you.
      tilt: Désir can stop the shredder on the oath of one officer. She will ask about everything since February, and she has no immunity to give.
      question: Who takes the oath, and what do they leave out?
      aims:
        - Those who bend do not break
        - The truth must come out whoever it hurts
        - You never turn on a fellow officer
        - A quiet city is worth a few lies
        - I owe nothing to where I was born
        - A person who bends once will bend again
        - Nothing changes until someone makes trouble
      note: Close with this. Ask each witness one short question, about the thing that they least want asked. If the files are already safe, the oath is what gets Lortie charged. A duty judge can stand in for Désir.
  mystery:
    page: journal/mysteries#who-closed-the-six-files
    answer: |-
      Diane Lortie, now an assistant director. The plate was that of Gilles Rancourt, who carried messages between Luigi Dizzuto and the RCMP. Arresting him would have exposed the best informant in Canada, so she borrowed a retired officer's password and typed "returned to community" six times.
      It took one person to do it, and a whole force not to wonder. The families were right from the first day.
  evolution:
    belief: Those who bend do not break
    into: Someone always pays for the quiet
    why: Offer it once the table has seen who bore the cost of a compromise that looked sensible. If their own deals did more good than harm, ask them for a kinder wording.
  finale: |-
    Jump to the first snow. If the unit came through, Rancourt is awaiting trial, and the families have had answers, in private. If it didn't, they have found a lawyer and a reporter, and are going on without you. Either way, let Lorraine say what they are doing next.
    Ask each player where their officer is at five that morning, and whether there is still a badge in the coat. Then a plow turns into the street in Saint-Laurent. Ask the table whose name is on the door, and end there.
