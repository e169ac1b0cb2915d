name: Kuroda Goro
type: pc
img: assets/portraits/neonihon/kuroda-goro.svg
added: true
system:
  concept: A crawler pilot who deserted Sesi, then the Saika, and is running out of sides
  attributes:
    body: { level: 4 }
    heart: { level: 1 }
    mind: { level: 3 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: Whose good opinion do you want?
      answer: Kaede's, of all people. She has promised to arrest me on the day she stops needing a driver.
      aboutName: Tachibana Kaede
    - question: Who saved you without asking questions?
      answer: The doctor cut the Saika tracker out of my neck. She kept it, and I have never asked why.
      aboutName: Morita Sayuri
    - question: Which Faction betrayed you?
      answer: Sesi logged my crew's last six hours as a successful test. I have the recording.
      aboutName: Shikura Environmental Systems Incorporated (Sesi)
    - question: Who took you in?
      answer: The Guild knew that I had ridden with the Saika, and gave me a berth and a card with a number on it. It has never asked for anything back, until this week.
      aboutName: The Henomin Mercantile Guild
  notes: |
    Goro lives in a stolen crawler named Auntie, made by now mostly of bamboo. He was a test driver until
    Sesi left his crew outside to see how long the seals would last, and a bandit until he saw what
    Kikuchiyo did at Kanata. He repairs village pumps for nothing and leaves before he can be thanked.
    The Saika want him back, since only he knows the way through the marsh to the colony ship.

    **What you did.** You drove the crawler that broke Kanata's pier, and stayed at the controls for all that
    followed. Nami saw your face. She has not told you so.

    **Clashes.** [Tachibana Kaede](@actors/ready-pcs/tachibana-kaede) believes in oaths and not in
    redemption, and [Morita Sayuri](@actors/ready-pcs/morita-sayuri) still thinks that this planet can be
    fixed.
beliefs:
  - Loyalty is a leash
  - Anyone can become someone better
  - We should never have come to this world
talents:
  - items/talents/broad/engineering
  - items/talents/broad/underworld
  - items/talents/common/environmental-suits
  - items/talents/common/piloting
  - items/talents/common/firearms
  - items/talents/deep/storm-crawlers
  - items/talents/deep/saika-camps
