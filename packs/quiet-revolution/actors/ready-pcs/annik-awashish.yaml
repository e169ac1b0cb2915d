name: Annik Awashish
type: pc
img: assets/portraits/quiet-revolution/annik-awashish.svg
added: true
system:
  concept: An Atikamekw detective who joined the force to find the people it had stopped looking for
  attributes:
    body: { level: 3 }
    heart: { level: 2 }
    mind: { level: 3 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: Whose order are you putting off?
      answer: Sylvie told me to shelve six missing-person files by spring. They are in the trunk of my car.
      aboutName: Sylvie Gauthier
    - question: Who has seen you at your weakest?
      answer: Thomas found me at the river on my cousin's birthday. He sat down and talked about jazz until I was cold enough to go home.
      aboutName: Thomas Phipps
    - question: Who is counting on you?
      answer: The families gave me their photographs. Marie Stacey told them that I was worth one try.
      aboutName: La communauté des Premières nations - The First Nations Community
    - question: Who has offered you what you want most?
      answer: Dizzuto's people know who was driving the car that my cousin got into. They sent word that I have only to ask.
      aboutName: Crime organisé - Organized Crime
  notes: |
    Annik came down from Manawan to study drawing, and shared an apartment with a cousin who went out one evening
    for milk. The officer who took the report spelled the name wrong. Annik now has his desk. She sketches
    every witness while they talk, plays a dirty game at left wing, and keeps an undated letter of
    resignation in her locker. She once warned the students about a raid, and slept well.

    **Clashes.** [Hélène Nguyen](@actors/ready-pcs/helene-nguyen) trusts the law,
    [Serge Bouchard](@actors/ready-pcs/serge-bouchard) wants order first, and
    [Moustafa Haddad](@actors/ready-pcs/moustafa-haddad) thinks that he can leave his origins at the door.
beliefs:
  - The law protects those who wrote it
  - My people come before my badge
  - Nothing changes until someone makes trouble
talents:
  - items/talents/broad/observation
  - items/talents/broad/sociology
  - items/talents/common/investigation
  - items/talents/common/drawing
  - items/talents/common/hockey
  - items/talents/deep/witness-statements
  - items/talents/deep/murder
