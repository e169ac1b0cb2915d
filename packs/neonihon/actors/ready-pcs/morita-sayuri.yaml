name: Morita Sayuri
type: pc
img: assets/portraits/neonihon/morita-sayuri.svg
added: true
system:
  concept: An Embei field doctor who knows what was written into her patients' genes
  attributes:
    body: { level: 1 }
    heart: { level: 3 }
    mind: { level: 5 }
    spark: { level: 2 }
  influence: 4
  history:
    - question: Whom are you lying to?
      answer: Nami thinks that I am giving her daughter vitamins. So far the girl is doing wonderfully.
      aboutName: Nami of Kanata
    - question: Who is close to finding you out?
      answer: Kaede counted the vials in my clinic, counted them again, and thanked me for the tea.
      aboutName: Tachibana Kaede
    - question: Which Faction do you still believe in?
      answer: Embei has kept millions from starving. I have read the worst it ever did, and I cannot make that sum come out simple.
      aboutName: Moto Bio-Engineering Incorporated (Embei)
    - question: Who trusts you more than they should?
      answer: The Guild pays for my clinic, and sends me its sick because I am the one colonist who has never lied to them. That is how they put it.
      aboutName: The Henomin Mercantile Guild
  notes: |
    Sayuri asked for a lowland clinic the week after she was cleared to read the henomin design files. Her
    colleagues assume a scandal. She sets bones and delivers babies through the gloves of a suit, and at
    night she works on a correction that she has no permission to make and has asked nobody's consent to
    try. She confessed it once, to one of the Dreamers, over a dead radio channel. It calls back every week to
    ask what she has decided.

    **What you know.** A henomin's heart gives out at about sixty. Embei saw the fault before the first of
    them was born, and judged it cheaper to leave. Your correction should mend it, and Nami's daughter Koharu
    is your only trial. One chapter of the files was closed even to you.

    **Clashes.** [Hotaru88](@actors/ready-pcs/hotaru88) would tell everyone,
    [Nami of Kanata](@actors/ready-pcs/nami-of-kanata) would trade the many for her own few, and
    [Kuroda Goro](@actors/ready-pcs/kuroda-goro) has seen what her sort of progress leaves behind.
beliefs:
  - Some truths are too cruel to tell
  - Anything broken can be engineered better
  - The many must come before the few
talents:
  - items/talents/broad/science
  - items/talents/broad/medicine
  - items/talents/common/genetics
  - items/talents/common/native-wildlife
  - items/talents/common/deception
  - items/talents/deep/henomin-physiology
  - items/talents/deep/acid-burns
