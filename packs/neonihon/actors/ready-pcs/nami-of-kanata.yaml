name: Nami of Kanata
type: pc
img: assets/portraits/neonihon/nami-of-kanata.svg
added: true
system:
  concept: A henomin barge trader with a friend in every clan and a daughter to get up the mountain
  attributes:
    body: { level: 2 }
    heart: { level: 4 }
    mind: { level: 2 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: With whom do you always have the same argument?
      answer: Jinpachi says that the lantern festival was made up by a committee. I met my husband at it. Was he made up too?
      aboutName: Jinpachi of Otawa
    - question: Whose secret do you keep?
      answer: I recognised Goro from the raid on our harbour. I needed a pilot more than I needed a hanging.
      aboutName: Kuroda Goro
    - question: Who is counting on you?
      answer: Kanata's council trusts me with its gifts to the clans. One gift in ten goes toward Koharu's school fees.
      aboutName: The Village of Kanata
    - question: To which Faction do you owe your life?
      answer: The Guild's first rice boat reached us two days after my mother died, and one day before I would have.
      aboutName: The Henomin Mercantile Guild
  notes: |
    Nami was a child in the famine, and has not let a storeroom run empty since. She knows which inspector
    likes eel and which likes cash. Her daughter Koharu can do sums faster than a colony clerk, and Nami
    means to see her be the first henomin at a Kita school, whoever has to be flattered.

    **For you, and not for Nami.** The vitamins that Doctor Morita gives Koharu are an untested treatment for
    the heart. Koharu is well. Say if you would rather leave this out of the game; otherwise, choose when Nami
    starts to wonder.

    **Clashes.** [Jinpachi of Otawa](@actors/ready-pcs/jinpachi-of-otawa) would burn her bridges,
    [Morita Sayuri](@actors/ready-pcs/morita-sayuri) counts her daughter as one among many, and
    [Kuroda Goro](@actors/ready-pcs/kuroda-goro) thinks that every tie is a leash.
beliefs:
  - A bad bargain beats a good war
  - My family comes before any cause
  - Our customs are ours whoever invented them
talents:
  - items/talents/broad/trade
  - items/talents/broad/persuasion
  - items/talents/common/haggling
  - items/talents/common/boats
  - items/talents/common/smuggling
  - items/talents/deep/guild-ledgers
  - items/talents/deep/gift-giving
