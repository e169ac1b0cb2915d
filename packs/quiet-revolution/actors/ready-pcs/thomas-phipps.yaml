name: Thomas Phipps
type: pc
img: assets/portraits/quiet-revolution/thomas-phipps.svg
added: true
system:
  concept: A paramedic turned constable, who wanted for once to arrive before the damage was done
  attributes:
    body: { level: 3 }
    heart: { level: 3 }
    mind: { level: 2 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: What did you see that you wish you had not?
      answer: I treated the student who lost his eye. I saw the number on the helmet, and now I share a car with it.
      aboutName: Serge Bouchard
    - question: Who stood up for you?
      answer: Two of our own stopped me outside my mother's house, in my own car. Moustafa filed the complaint when I wouldn't.
      aboutName: Moustafa Haddad
    - question: Who thinks that they owe you?
      answer: I restarted Luigi Dizzuto's heart on the floor of his café. A panettone comes every Christmas, with a card that says "Anything".
      aboutName: Crime organisé - Organized Crime
    - question: Whom are you hiding?
      answer: A boy who painted something vile on a synagogue. He has owned up to the congregation, Judith Cohen has put him to work, and he is in none of my notes.
      aboutName: Société de dialogue intereligieux - Society of Religious Understanding
  notes: |
    Thomas grew up in Little Burgundy, in a Black family of railway porters and pianists that has been in
    Montréal longer than most of the people who ask where he is from. Seven years on the ambulances showed
    him how many calls went wrong once the police walked in. He joined to be a different kind of officer.
    He has a complaint on file for talking a man off a bridge in English. His husband gives it one more year.

    **Clashes.** [Serge Bouchard](@actors/ready-pcs/serge-bouchard) reaches for the baton,
    [Hélène Nguyen](@actors/ready-pcs/helene-nguyen) believes that nobody reforms, and
    [Moustafa Haddad](@actors/ready-pcs/moustafa-haddad) would tell a truth that ruins a life.
beliefs:
  - Using force means that we have already failed
  - Mercy matters more than the law
  - Everyone deserves a second chance
talents:
  - items/talents/broad/medicine
  - items/talents/broad/psychology
  - items/talents/common/trauma
  - items/talents/common/mental-illness
  - items/talents/common/ethnic-groups
  - items/talents/deep/paramedic
  - items/talents/deep/anglophone
