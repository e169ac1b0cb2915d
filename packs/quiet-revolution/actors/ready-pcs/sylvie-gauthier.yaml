name: Sylvie Gauthier
type: pc
img: assets/portraits/quiet-revolution/sylvie-gauthier.svg
added: true
system:
  concept: The unit's lieutenant, who has kept the peace for twenty years by knowing what to leave out
  attributes:
    body: { level: 1 }
    heart: { level: 4 }
    mind: { level: 3 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: Who is close to finding you out?
      answer: Hélène has reached 2004 in the old ledgers. I am in 2005, once, under my initials.
      aboutName: Hélène Nguyen
    - question: Whose secret do you keep?
      answer: I took Serge's name out of a report. He thinks that it was a clerical error.
      aboutName: Serge Bouchard
    - question: With which Faction did you make a bargain?
      answer: I lost one exhibit, and the car bombs in my district stopped. I would do it again.
      aboutName: Crime organisé - Organized Crime
    - question: Which Faction has promised you something?
      answer: Lavoie's people say that I will be chief, if this year passes quietly.
      aboutName: Gouvernement du jour - Government of the Day
  notes: |
    Sylvie spent three years undercover among the bikers and came out with a taste for the possible. She
    built this unit, picked everyone in it and remembers their children's birthdays. She can count five
    riots that never happened because of her, and cannot tell anyone how. She gave up smoking years ago and
    still goes out to the parking lot to think.

    **Clashes.** [Moustafa Haddad](@actors/ready-pcs/moustafa-haddad) wants everything said aloud,
    [Hélène Nguyen](@actors/ready-pcs/helene-nguyen) thinks that the powerful can be beaten, and
    [Annik Awashish](@actors/ready-pcs/annik-awashish) knows who pays for the quiet.
beliefs:
  - A quiet city is worth a few lies
  - The powerful can be steered but never beaten
  - A good leader protects her people from the truth
talents:
  - items/talents/broad/politics
  - items/talents/broad/policing
  - items/talents/common/interrogation
  - items/talents/common/acting
  - items/talents/common/criminal-law
  - items/talents/deep/undercover
  - items/talents/deep/extortion
