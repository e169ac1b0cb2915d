name: Shimura
type: pc
img: assets/portraits/gallery/veteran.svg
added: [concept, history, notes]
system:
  concept: A ronin who refused one order, and burns his love poems
  attributes:
    body: { level: 4 }
    heart: { level: 2 }
    mind: { level: 2 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: Which Faction gave you a Belief?
      answer: Sesi ordered me to slaughter Kanata. I learned that day what I could not live with.
      aboutName: Shikura Environmental Systems Incorporated (Sesi)
    - question: Which Faction do you trust?
      answer: The Kensei raised me, and taught me all that I know.
      aboutName: The Kensei
    - question: Whose permission do you lack?
      answer: Gisaku is Suki's brother. I have gone to his door four times, and discussed the weather.
      aboutName: Gisaku
    - question: Who keeps you?
      answer: The Guild pays me to guard its barges. They need no guard. We do not speak of it.
      aboutName: The Henomin Mercantile Guild
  notes: |
    Shimura was Sesi's best scout. He kept his father's two swords and a suit that he can no longer get parts
    for. He lives outside Kanata, where [Suki](@actors/faces/headwoman-suki) is headwoman, and has not told
    her why.

    From [the author's table](@journal/guide#the-authors-table). The name, Attributes, Beliefs and Talents are
    Jason Pitre's, and the first two answers retell his.
beliefs:
  - Emotions are a sign of weakness
  - The honourable life is the only one worth living
  - Suki, my love, is worth any sacrifice
talents:
  - items/talents/broad/military
  - items/talents/broad/literature
  - items/talents/common/swords
  - items/talents/common/reconnaissance
  - items/talents/common/environmental-suits
  - items/talents/deep/daisho
  - items/talents/deep/haiku
