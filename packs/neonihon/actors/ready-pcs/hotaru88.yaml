name: Hotaru88
type: pc
img: assets/portraits/neonihon/hotaru88.svg
added: true
system:
  concept: An android courier and small kami of the road, carrying one letter it dares not deliver
  attributes:
    body: { level: 3 }
    heart: { level: 2 }
    mind: { level: 2 }
    spark: { level: 4 }
  influence: 4
  history:
    - question: Whose life did you change by doing your job?
      answer: I told Jinpachi exactly how his brother died, because he asked. He has not been gentle since.
      aboutName: Jinpachi of Otawa
    - question: Who showed you unexpected mercy?
      answer: Goro was sent to strip me for alloy. He took one finger, to show his captain, and apologised.
      aboutName: Kuroda Goro
    - question: For whom did you break a rule?
      answer: The Shrine Tenders take no side. I carried the Guild's strike call to every landing on the river, and I knew what was in it.
      aboutName: The Henomin Mercantile Guild
    - question: What have you told nobody?
      answer: Something in the rain has been leaving offerings at my shrine. I think it has now sent a letter, addressed to all of us.
      aboutName: The Hostile Natives
  notes: |
    Hotaru88 woke on an assembly bench knowing itself to be the spirit of a particular mountain pass, and
    walked there as soon as its legs were fitted. It sweeps fifteen shrines for the Tenders, is enshrined in
    the twelfth, and has not lost a letter in thirty years. Last month
    something left a knot of living tendril in its satchel, tied the way the Tenders tie an address.

    **What you carry.** You can read only the knot's address, which is to everyone on two legs, and one sign
    inside it, which is *dead*. You have never been late with a letter before.

    **Clashes.** [Tachibana Kaede](@actors/ready-pcs/tachibana-kaede) trusts the sword,
    [Morita Sayuri](@actors/ready-pcs/morita-sayuri) buries what would hurt, and
    [Jinpachi of Otawa](@actors/ready-pcs/jinpachi-of-otawa) claims the land for his own people.
beliefs:
  - Violence is always a failure
  - The truth must be delivered whoever it hurts
  - The land has a soul and no owner
talents:
  - items/talents/broad/faith
  - items/talents/broad/athletics
  - items/talents/common/running
  - items/talents/common/shinto-rites
  - items/talents/common/reading-people
  - items/talents/deep/shrine-roads
  - items/talents/deep/native-signs
