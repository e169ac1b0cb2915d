name: Tachibana Kaede
type: pc
img: assets/portraits/neonihon/tachibana-kaede.svg
added: true
system:
  concept: A Kensei magistrate who has never disobeyed an order, and remembers every one
  attributes:
    body: { level: 4 }
    heart: { level: 2 }
    mind: { level: 3 }
    spark: { level: 2 }
  influence: 4
  history:
    - question: Whom have you wronged in the line of duty?
      answer: I executed Jinpachi's brother for burning a tithe barn. The sentence was lawful. The barn was empty.
      aboutName: Jinpachi of Otawa
    - question: Who has seen you at your weakest?
      answer: Hotaru88 carried me two days through the rain with a split suit, and heard everything I said in the fever.
      aboutName: Hotaru88
    - question: Which Faction made you who you are?
      answer: The Kensei took me out of a debtors' ward at seven. I have been paying for that kindness ever since.
      aboutName: The Kensei
    - question: Whose arrest are you putting off?
      answer: Shirane wants the Guild's Speaker in a cell. She once hid my wounded under her own floor. The warrant is in perfect order; I have checked it at every inn.
      aboutName: The Henomin Mercantile Guild
  notes: |
    Kaede has ridden the lowland circuit for twenty-two years with a patched suit and her teacher's sword.
    Villages trust her verdicts because she has never bent one. A warrant in her sleeve is now a month
    old, and she keeps finding reasons to take the long road.

    **What you left out.** You saw that there was no burnt rice in the ashes of that barn. Nobody asked, so it
    is not in your report. Had it been, all Otawa would have been tried for theft.

    **Clashes.** Ask [Jinpachi of Otawa](@actors/ready-pcs/jinpachi-of-otawa) what an oath is worth,
    [Hotaru88](@actors/ready-pcs/hotaru88) what a sword is for, and
    [Kuroda Goro](@actors/ready-pcs/kuroda-goro) why he should be forgiven.
beliefs:
  - An oath binds you even when it is wrong
  - Only the sword keeps the peace
  - No one deserves a second chance
talents:
  - items/talents/broad/military
  - items/talents/broad/law
  - items/talents/common/swords
  - items/talents/common/investigation
  - items/talents/common/etiquette
  - items/talents/deep/drawing-cut
  - items/talents/deep/clan-warrants
