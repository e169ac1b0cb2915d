name: Jinpachi of Otawa
type: pc
img: assets/portraits/neonihon/jinpachi-of-otawa.svg
added: true
system:
  concept: A henomin bamboo cutter who taught himself to read, and then read the contract
  attributes:
    body: { level: 3 }
    heart: { level: 4 }
    mind: { level: 2 }
    spark: { level: 2 }
  influence: 4
  history:
    - question: Whom do you need, though you cannot forgive them?
      answer: Kaede killed my brother, then walked his ashes home herself. She is the only official who would tell the truth in court.
      aboutName: Tachibana Kaede
    - question: Who gave you something dangerous?
      answer: Doctor Morita left the village charter on a table and went for a very long walk.
      aboutName: Morita Sayuri
    - question: Whom would you die for?
      answer: Otawa, all four hundred of them, including the ones who want me to shut up.
      aboutName: The Village of Otawa
    - question: Which Faction has disappointed you?
      answer: The Guild fed us in the famine. Now it asks us to stay quiet until its lawyers are ready.
      aboutName: The Henomin Mercantile Guild
  notes: |
    Jinpachi learned his letters from shipping labels. The charter of his village, when he finally got
    hold of it, turned out to be younger than his grandmother and marked "Draft 4". He has a voice that
    carries across a grove, and he has started using it. He still says the old prayers, and is furious
    that they comfort him.

    **What Otawa keeps.** The village has hidden part of every harvest for twenty years, in its second barn.
    You swore to keep that secret before you were old enough to be asked. Your brother died without telling
    you why he lit the fire.

    **Clashes.** [Tachibana Kaede](@actors/ready-pcs/tachibana-kaede) keeps the oaths he would break,
    [Nami of Kanata](@actors/ready-pcs/nami-of-kanata) would settle for half, and
    [Hotaru88](@actors/ready-pcs/hotaru88) doubts that the world is anyone's to own.
beliefs:
  - An oath you were born into is no oath at all
  - Nothing is won by asking politely
  - This world belongs to those who work it
talents:
  - items/talents/broad/villages
  - items/talents/broad/lowlands
  - items/talents/common/oratory
  - items/talents/common/improvised-weapons
  - items/talents/common/storm-lore
  - items/talents/deep/black-bamboo
  - items/talents/deep/work-songs
