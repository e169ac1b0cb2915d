name: Moustafa Haddad
type: pc
img: assets/portraits/quiet-revolution/moustafa-haddad.svg
added: true
system:
  concept: A gifted interviewer from Saint-Laurent, tired of being sent to speak for a whole community
  attributes:
    body: { level: 2 }
    heart: { level: 4 }
    mind: { level: 3 }
    spark: { level: 2 }
  influence: 4
  history:
    - question: Whom have you wronged in the line of duty?
      answer: I got a confession in Annik's first big case. It was beautiful work, and he had not done it.
      aboutName: Annik Awashish
    - question: With whom do you always have the same argument?
      answer: Serge calls me one of the good ones. Every week I ask him who the others are, and he still drives me home.
      aboutName: Serge Bouchard
    - question: Which Faction made you who you are?
      answer: Madame Hachem found us our first apartment, and told my mother to call me Michel at school.
      aboutName: Les Neo-québécois - The New Quebecers
    - question: Which Faction did you grow up under?
      answer: Every Friday my father put an envelope under the till of his bakery. When I was twelve he began sending me out to the truck with it, because I had the best French.
      aboutName: Crime organisé - Organized Crime
  notes: |
    Moustafa wanted to act, and can still recite most of *Tartuffe*. He settled for a small room with a
    table in it, where people tell him things that they have told nobody. The force puts his photograph on
    its recruiting posters and has twice passed him over for promotion. Since the confession that turned out
    false, he records everything and softens nothing. He learned his French from protest songs, and will vote
    Yes to independence, whatever some of the movement say about people like him.

    **Clashes.** [Sylvie Gauthier](@actors/ready-pcs/sylvie-gauthier) edits his reports,
    [Annik Awashish](@actors/ready-pcs/annik-awashish) thinks that you owe yourself to your people, and
    [Serge Bouchard](@actors/ready-pcs/serge-bouchard) has no patience with talk.
beliefs:
  - The truth must come out whoever it hurts
  - I owe nothing to where I was born
  - Anyone can be reached with the right words
talents:
  - items/talents/broad/persuasion
  - items/talents/broad/psychology
  - items/talents/common/interrogation
  - items/talents/common/islam
  - items/talents/common/debate
  - items/talents/deep/false-confessions
  - items/talents/deep/moliere
