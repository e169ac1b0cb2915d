name: Hélène Nguyen
type: pc
img: assets/portraits/quiet-revolution/helene-nguyen.svg
added: true
system:
  concept: A financial investigator who has spent six years building a case that nobody asked for
  attributes:
    body: { level: 1 }
    heart: { level: 2 }
    mind: { level: 5 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: Whom do you admire?
      answer: Sylvie hired me when I had reported my last two bosses. She is the only clean officer of rank that I know.
      aboutName: Sylvie Gauthier
    - question: Whom have you wronged by doing your job?
      answer: I wrote Thomas up for letting a shoplifter go. It cost him a year's seniority, and he brought me soup when I was sick.
      aboutName: Thomas Phipps
    - question: Which Faction took something from you?
      answer: My parents missed two payments on the pharmacy. I did my homework by the light of the fire trucks.
      aboutName: Crime organisé - Organized Crime
    - question: Who gave you something dangerous?
      answer: Somebody at City Hall mails me one invoice every month, with no note. There are seventy now.
      aboutName: La bureaucratie de la ville - The City Bureaucracy
  notes: |
    Hélène left a partnership at an accounting firm for a third of the pay and the power to get a warrant.
    One wall of her condo is a chart of who owns the city's concrete. She returns Christmas presents from
    colleagues, sings alto in a very bad choir, and has calculated that she is four documents away from
    Luigi Dizzuto.

    **Clashes.** [Sylvie Gauthier](@actors/ready-pcs/sylvie-gauthier) makes deals with the people on her
    wall, [Thomas Phipps](@actors/ready-pcs/thomas-phipps) makes exceptions, and
    [Serge Bouchard](@actors/ready-pcs/serge-bouchard) makes them for anyone in uniform.
beliefs:
  - The law must be the same for everyone
  - Nobody is too powerful to fall
  - A person who bends once will bend again
talents:
  - items/talents/broad/business
  - items/talents/broad/law
  - items/talents/common/accounting
  - items/talents/common/investigation
  - items/talents/common/criminal-law
  - items/talents/deep/forensic-accounting
  - items/talents/deep/construction-companies
