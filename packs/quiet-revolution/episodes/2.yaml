name: Pothole Season
added: true
pages:
  - name: "Episode 2: For the GM"
    text: |
      Late March, five days before Québec votes. Last night four tonnes of the Deslauriers overpass fell on a
      bread van while a student march was crossing above. The driver will live. Every channel is running the
      same nine seconds of a masked man with a crowbar. Headquarters wants his name by Monday, and is quite
      sure that the unit won't find it.

      ## The facts

      - **The slab fell by itself.** A firm of [Dizzuto](@actors/faces/luigi-dizzuto)'s repaired it, with half
        the cement that it billed for. The city was warned in writing. Eleven more overpasses are as bad.
      - **The masked man is a cop.** Constable Marcoux breaks the first window at every march, so that the
        riot squad has a reason. He was forty seconds late for this one, and never touched the concrete.
      - **Clearing the students costs the unit.** Marcoux also started the night when a student lost an eye.
        Open his file, and out comes who fired and who fixed the report: Serge and Sylvie, played or not.

      ## Who has what

      | Ask | And get | If they are out of the story |
      |---|---|---|
      | Nour Belkacem, engineer | The memo, and twelve core samples | The samples are in her gym locker |
      | Wesley Mervil, fourteen | A video of the whole thing | A bus camera saw it too |
      | Steve Marcoux, constable | The name on his orders, Lortie | His overtime slips match the marches |
      | Vincent Lam, reporter | The front page, once | His editor calls |

      Everyone here will talk. They just want to know first what happens to them on Tuesday.

      ## Before you start

      Pick the ending that is nearest to yours, and change any line of it that your table has made untrue.
      If Dizzuto is dead or inside, his nephew has the chair and the cardigan. If no election was called,
      Monday's vote is one of confidence. Tell whoever plays Serge or Sylvie that the night of the canister
      may come up, and ask what they would like left alone. If that story is already out, what is new is
      that the force staged the riot.

      ## On the night

      *Four tonnes* gets everyone to the scene. After that, follow whichever lead the players name, and keep
      *Eleven more* for the last half hour. When things go slack, drop a chunk of concrete the size of a
      toaster on a parked car. For a Soft game, the van was empty and its driver was buying a coffee.

      Stop when the unit has decided what the city hears before it votes. Go around the table and ask which
      way each officer drives home.
episode:
  number: 2
  endings:
    - title: The arson charge stuck
      catalyst: |-
        Neige Idéale is in court, and nobody has plowed the street since. The unit got its picture in the Journal. At headquarters, people have stopped holding the elevator.
        Now it's March, five days to the vote, and the whole city is dripping. At 9:40 last night a piece of the Deslauriers overpass came down on a bread van, with six thousand students marching on top. TV has a masked man with a crowbar.
        The director calls in person. Since you're so good, he says, you can have this one.
      focus:
        faction: items/factions/organized-crime
        text: Make up its losses by winning the emergency contract to repair the overpass
      agendas:
        - faction: items/factions/small-businesses
          text: Buy a plow of its own, and sign up three more streets to stop paying
        - faction: items/factions/students
          text: Put the masked man's face on every lamppost in town before Monday
        - faction: items/factions/government
          text: Keep the other overpasses open until the polls close
        - faction: items/factions/new-quebecers
          text: Get a written promise that no witness will be asked for immigration papers
        - faction: items/factions/bureaucracy
          text: Put the whole failure down to one junior employee
        - faction: items/factions/first-nations
          text: Get the families of six missing women a question at the leaders' debate
    - title: A quiet deal was made
      catalyst: |-
        The file on Le Cèdre Bleu is closed and thin. The street is paying. Every Friday a box of cannoli comes for the unit, with no card, and by noon somebody has eaten them.
        Now it's March, five days to the vote. At 9:40 last night a piece of the Deslauriers overpass came down on a bread van, with six thousand students marching on top. TV has a masked man with a crowbar.
        The box is early this week. There's a card. It says, "Those kids, eh?"
      focus:
        faction: items/factions/organized-crime
        text: Call in February's favour, and have the fallen slab hauled away before anyone tests it
      agendas:
        - faction: items/factions/small-businesses
          text: Hold back April's envelopes until the injured driver's family is provided for
        - faction: items/factions/students
          text: Find out what the unit traded in February, and read it out on the precinct steps
        - faction: items/factions/government
          text: Ban masks at demonstrations by Sunday, with the unit standing behind the podium
        - faction: items/factions/new-quebecers
          text: Make every candidate in Saint-Laurent answer for the fire at a public meeting
        - faction: items/factions/bureaucracy
          text: Send ten years of road contracts off site, to be scanned at some later date
        - faction: items/factions/first-nations
          text: Get each party leader to promise on camera to reopen the six files
    - title: Félix took the blame
      catalyst: |-
        As far as this city is concerned, Félix Côté burned down a restaurant. Every cégep on the island has walked out. At Le Norman there's a Reserved sign on your booth, and it isn't for you.
        Now it's March, five days to the vote. At 9:40 last night a piece of the Deslauriers overpass came down on a bread van, with six thousand students on top, chanting his name. TV has a masked man with a crowbar.
        The premier's office is delighted with your work so far. It would like another one.
      focus:
        faction: items/factions/students
        text: Shut a bridge every rush hour until the case of Félix Côté is reopened
      agendas:
        - faction: items/factions/organized-crime
          text: Supply two eyewitnesses who saw students prying at the concrete
        - faction: items/factions/small-businesses
          text: Refuse to serve any officer in uniform, from the dep to the pub
        - faction: items/factions/government
          text: Have the student leaders charged with conspiracy before the polls open
        - faction: items/factions/new-quebecers
          text: Collect sworn statements about the fire from thirty shopkeepers, for a lawyer's safe
        - faction: items/factions/bureaucracy
          text: Send the student union the bill for the overpass
        - faction: items/factions/first-nations
          text: Lead Sunday's march to SPVM headquarters, behind the photographs of six missing women
  npcs:
    - name: Nour Belkacem
      pronouns: she/her
      img: assets/portraits/quiet-revolution/young-woman-in-hijab.svg
      strengths: [Has Done the Math]
      description: |
        A city engineer, two years out of Polytechnique. Born in Rosemont, plays goal in a garage league, and
        taps her iron ring on the table when somebody rounds a number. Don't ask her whether it's safe. Ask
        how many trucks. "It's rated for thirty-five megapascals. I got fourteen. My mother's makroud would
        get fourteen."
      secret: >-
        She tested twelve overpasses and wrote the memo. Her director had her sign a softer one, saying that
        it would buy time, and that is the only version on file. The real memo and the samples are in her
        hockey bag. Handing them over could cost her her licence. She will do it if the roads are closed first.
    - name: Steve Marcoux
      pronouns: he/him
      img: assets/portraits/quiet-revolution/docker-in-tuque.svg
      strengths: [One of the Boys]
      description: |
        A big redhead who helps out at Le Norman. Everyone calls him Ti-Rouge. He has boosted your car,
        carried your fridge and sold you chocolate for his daughter's school. Loud, hugs hard, never finishes
        a sentence. "Heille, mon chum! You look like... anyway. What are you drinking?"
      secret: >-
        He is an SPVM constable, three years undercover, and the masked man. That beard takes
        two scarves to hide. Assistant Director Lortie gives him his orders out loud. He heard the van's horn going
        under the slab, has not slept since, and has just worked out that she will deny knowing him.
    - name: Wesley Mervil
      pronouns: he/him
      img: assets/portraits/quiet-revolution/teenage-boy.svg
      strengths: [Knows Every Bus by Its Number]
      description: |
        [Marie-Lourdes](@actors/faces/marie-lourdes-mervil)'s brother, fourteen. He films buses for a channel
        with 212 subscribers. Police have stopped him twice this year for standing at a bus stop, and his
        sister has drilled him. "Am I being detained? Okay. Because that's the last of the old Novas, and
        you're in my shot."
      secret: >-
        He was filming under the overpass. The slab drops with nobody near it. Forty seconds later the masked
        man runs up, stares, and gets into an unmarked police van. Wesley called 911 and stayed with the
        driver until he heard sirens. He has told no one, because he was supposed to be at the library.
    - name: Vincent Lam
      pronouns: he/him
      img: assets/portraits/quiet-revolution/reporter-in-scarf.svg
      strengths: [Already Has Half the Story]
      description: |
        The police reporter who gets there before you. Grew up in Brossard, lives in his Corolla, and
        changes language mid-sentence to keep you off balance. He asks everything in threes. "Who called it
        in? C'est qui, le boss? Is that a no, or a no comment?"
      secret: >-
        He has the number on the helmet of the officer who half blinded a student, and can match it by Sunday.
        It came from Lortie's office, which would rather lose one constable than explain Marcoux. He knows
        that he is being used, and would drop it for a bigger story.
  frames:
    - title: Four tonnes
      place: The Deslauriers overpass
      cast: [Nour Belkacem, Vincent Lam]
      platform: Under the overpass, 6 a.m., in ankle-deep slush. The road smells of bread. A corner of the slab crumbles in your glove.
      tilt: A loader arrives with an order from headquarters to clear the lane for rush hour. A woman with a city hard hat sits down in front of it.
      question: Do you move her, or the loader?
      aims:
        - Those who bend do not break
        - Order must come before justice
        - A quiet city is worth a few lies
        - The law must be the same for everyone
        - Using force means that we have already failed
        - Nothing changes until someone makes trouble
      note: A good opener. The woman is Nour, who is supposed to be on sick leave. Lam is filming. The loader belongs to the firm that poured the slab.
    - title: Am I being detained?
      place: A kitchen in Saint-Michel
      cast: [Wesley Mervil, actors/faces/marie-lourdes-mervil]
      platform: The Mervils' kitchen, boots off at the door. You have traced the 911 call to a phone that is lying on a math textbook.
      tilt: Marie-Lourdes watches the video with you. It would clear her whole movement, and it would make her little brother the kid who filmed a cop. She puts her hand over the phone.
      question: What can you honestly promise this family?
      aims:
        - The world must change
        - The truth must come out whoever it hurts
        - Anyone can be reached with the right words
        - The law protects those who wrote it
        - Mercy matters more than the law
        - The powerful can be steered but never beaten
      note: Wesley is a witness, never a suspect, and nobody lays a hand on him. His mother, a nurse just off nights, has the last word, and can play the scene if Marie-Lourdes is gone.
    - title: Ti-Rouge
      place: The beer cellar
      cast: [Steve Marcoux, actors/faces/marcel-cote]
      platform: The cellar of Le Norman on hockey night. Ti-Rouge is changing a keg. There is a crowbar behind the empties.
      tilt: He shows you a badge just like yours, and starts to cry. Then he reminds you which other nights he worked, and who was on the line.
      question: Is he a suspect, a witness or one of your own?
      aims:
        - Absolute power corrupts the best natures
        - You never turn on a fellow officer
        - The law must be the same for everyone
        - Everyone deserves a second chance
        - A good leader protects her people from the truth
        - My people come before my badge
      note: He will testify if one other officer owns up beside him. Marcel hears it all from the stairs, and has been letting this man drink free while Félix marched. Without Marcoux, they find his locker.
    - title: The number on the helmet
      place: The arena
      cast: [Vincent Lam]
      platform: A neighbourhood arena, Saturday, 7 a.m. Half the precinct has a kid on the ice. The sweaters were paid for by a paving company.
      tilt: Lam sits down with two coffees. Tomorrow he names the officer who fired the canister, unless you give him something bigger. Three rows down, that officer's daughter turns and waves.
      question: Who gets given to the paper?
      aims:
        - You never turn on a fellow officer
        - A good leader protects her people from the truth
        - The truth must come out whoever it hurts
        - A person who bends once will bend again
        - Everyone deserves a second chance
      note: The officer is Serge, and the daughter is Rosalie. If nobody plays him, he is on the bench coaching, and has asked the unit for help. If she already knows, Lam has the doctored report instead.
    - title: A word from the neighbourhood
      place: The bakery
      cast: [actors/major-npcs/samira-khoury, actors/faces/luigi-dizzuto]
      platform: The bakery whose van it was. The driver's wife is working his shift, and the street has filled a pickle jar with twenties.
      tilt: Dizzuto comes in with a cheque for the best rehab in Québec. She need only say that her husband saw students on the ledge. She asks you, in front of him, whether to take it.
      question: What do you advise her?
      aims:
        - Those who bend do not break
        - I owe nothing to where I was born
        - Nobody is too powerful to fall
        - The powerful can be steered but never beaten
        - Mercy matters more than the law
        - Some people only understand force
      note: She is Rima Saadé, and her husband is Élie. If Moustafa is here, she used to babysit him, and asks in Arabic. A lawyer can bring the cheque. Samira, if she is around, has an opinion.
    - title: Sign here
      place: SPVM headquarters
      cast: [Nour Belkacem]
      platform: The ninth floor, where the carpet starts. An aide to Assistant Director Lortie has laid out two folders and a good pen.
      tilt: One folder makes the unit permanent, with a budget and any cold case that it likes. The other is a warrant for the engineer, for stealing city property. They come as a set. She is waiting in the lobby, because you asked her to.
      question: What is the unit worth?
      aims:
        - Absolute power corrupts the best natures
        - The powerful can be steered but never beaten
        - A person who bends once will bend again
        - My people come before my badge
        - The law protects those who wrote it
        - I owe nothing to where I was born
      note: The property is the core samples. Name the cold case that a seated PC wants most, such as the six files or the pharmacy fire. Keep Lortie herself behind a door, for episode 3. If Nour is gone, the warrant is for Lam.
    - title: Eleven more
      place: The Deslauriers overpass
      cast: [actors/faces/marie-lourdes-mervil, Nour Belkacem]
      platform: Sunday night, on what is left of the overpass. From here you can see the next one. Twenty thousand marchers are heading for it, and the riot squad is waiting on top.
      tilt: It is the worst on Nour's list, and was never meant to hold a crowd. Dispatch says that no road closes before the vote. The students think that any warning from you is a trick.
      question: How do you stop two crowds that don't believe you?
      aims:
        - The world must change
        - Order must come before justice
        - Using force means that we have already failed
        - Some people only understand force
        - Anyone can be reached with the right words
        - Nothing changes until someone makes trouble
        - A quiet city is worth a few lies
      note: A good closer. If the unit hasn't met Nour, she phones now. Stake careers and the truth on the dice, and no lives. If they fail, the deck cracks, everyone runs, and somebody else tells the story.
  mystery:
    page: journal/mysteries#who-throws-the-first-stone
    answer: |-
      Constable Steve Marcoux of the SPVM, on the spoken orders of Assistant Director Diane Lortie. One broken window makes a march illegal, and an illegal march can be cleared in time for the late news. He has done it nineteen times. The seventh was the night when a student lost an eye.
      Nothing is on paper but his overtime, which he claimed every time.
