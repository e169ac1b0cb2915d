name: Vesna of Kretar
type: pc
img: assets/portraits/elemental-kingdom/vesna-of-kretar.svg
added: true
system:
  concept: A Radiant Order veteran whose fire has been failing since an Ork spoke to her
  attributes:
    body: { level: 4 }
    heart: { level: 2 }
    mind: { level: 1 }
    spark: { level: 4 }
  influence: 4
  history:
    - question: Whom did you fail?
      answer: Flavian's son served on my tower. I sent him out to fetch arrows, and I told Flavian it was quick.
      aboutName: Flavian the Surveyor
    - question: Who has seen you at your weakest?
      answer: Dimitrios found me trying to light a candle and weeping. He lit it with a flint and never mentioned it.
      aboutName: Dimitrios of Thessalon
    - question: What did you do on your last leave?
      answer: The Resilient Order borrowed me to burn through a gate of the Mountain-herders. They had told me that it was a barracks. It was a kitchen, and I still have the spoon.
      aboutName: The Mountain-herders
    - question: What have you told nobody?
      answer: A dying Ork asked me, in our language, whether the little ones had got across. I said yes. I did not know.
      aboutName: The Charred Ones
  notes: |
    Raifa came recruiting to Kretar the week after the raid, when Vesna was fifteen. She has since served
    twenty years on the Wall of Ashes, where five is thought a career. She has no
    eyebrows and sleeps sitting up. The Order has sent her inland to rest, and she is picking at every old
    grievance she owns to get the flame back before anyone learns that it is going out.

    **Clashes.** [Dimitrios of Thessalon](@actors/ready-pcs/dimitrios-of-thessalon) thinks that any enemy
    can be saved, [Orrun Seam-Listener](@actors/ready-pcs/orrun-seam-listener) wants the killing talked
    over, and [Lady Katarina of Skadar](@actors/ready-pcs/lady-katarina-of-skadar) would sell what Vesna's
    friends died to hold.
beliefs:
  - To forgive is to betray the dead
  - There can be no peace with monsters
  - Some things must never be sold
talents:
  - items/enchantments/radiant-order/pyrologos
  - items/talents/broad/melee
  - items/enchantments/radiant-order/anger
  - items/talents/common/orks
  - items/talents/common/spears
  - items/enchantments/radiant-order/flames-rage
  - items/talents/deep/siege-machinery
