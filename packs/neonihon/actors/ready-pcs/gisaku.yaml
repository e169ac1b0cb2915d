name: Gisaku
type: pc
img: assets/portraits/neonihon/headsman-gisaku.svg
added: [concept, history, notes]
system:
  concept: A henomin headman with bad knees and a sister to protect
  attributes:
    body: { level: 1 }
    heart: { level: 3 }
    mind: { level: 2 }
    spark: { level: 5 }
  influence: 4
  history:
    - question: Which Faction do you always obey?
      answer: The Guild. My people have no other road to power.
      aboutName: The Henomin Mercantile Guild
    - question: Which Faction do you fear?
      answer: The Kensei could kill my whole village on a whim.
      aboutName: The Kensei
    - question: Whom do you watch?
      answer: Shimura spared my sister, and I must thank him for it all my life. I have him followed.
      aboutName: Shimura
    - question: Who tells you what you would rather not hear?
      answer: Ando informs me when I am frightened. It has not yet been wrong.
      aboutName: Ando357
  notes: |
    Gisaku counts his village every night, and sleeps worst after a good harvest. His little sister is
    [Suki](@actors/faces/headwoman-suki). He is the same man as [Otawa's Face](@actors/faces/headsman-gisaku):
    if Otawa is in your game, let a deputy speak for it.

    From [the author's table](@journal/guide#the-authors-table). The name, Attributes, Beliefs and Talents are
    Jason Pitre's, and the first two answers retell his.
beliefs:
  - My people deserve respect
  - Men will never hurt my little sister Suki again
  - Danger always strikes when everything seems fine
talents:
  - items/talents/broad/villages
  - items/talents/broad/trade
  - items/talents/common/leadership
  - items/talents/common/storm-lore
  - items/talents/common/improvised-weapons
  - items/talents/deep/confidence-building
  - items/talents/deep/wayfinding
