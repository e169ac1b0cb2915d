name: Ando357
type: pc
img: assets/portraits/neonihon/ando1573.svg
added: [concept, history, notes]
system:
  concept: An android messenger who studies feelings and obeys the kami
  attributes:
    body: { level: 3 }
    heart: { level: 3 }
    mind: { level: 3 }
    spark: { level: 2 }
  influence: 4
  history:
    - question: Whose mandate are you passionate about?
      answer: The Guild's. If the henomin win rights, other made people may follow.
      aboutName: The Henomin Mercantile Guild
    - question: Which Faction gave you a Belief?
      answer: In Kanata they weep and laugh where anyone can see. This unit stayed a year to watch.
      aboutName: The Village of Kanata
    - question: Whom are you studying?
      answer: Shimura reports that he feels nothing. This unit has filled three notebooks.
      aboutName: Shimura
    - question: Who has earned your respect?
      answer: Gisaku carried this unit out of a flood, on those knees. The debt is outstanding.
      aboutName: Gisaku
  notes: |
    Ando for short. It runs the shrine roads, and stops at every shrine however urgent the message. It has the
    same face as [Ando1573](@actors/faces/ando1573), who speaks for the Shrine Tenders, and is often given
    that one's thanks by mistake.

    From [the author's table](@journal/guide#the-authors-table). The name, Attributes, Beliefs and Talents are
    Jason Pitre's, and the first two answers retell his.
beliefs:
  - Emotions are more important than facts
  - The will of the kami must be obeyed
  - Respect must be earned
talents:
  - items/talents/broad/observation
  - items/talents/broad/athletics
  - items/talents/common/emotions
  - items/talents/common/running
  - items/talents/common/aikido
  - items/talents/deep/people-watching
  - items/talents/deep/shinto-shrines
