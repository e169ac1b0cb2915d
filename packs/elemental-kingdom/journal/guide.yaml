name: A Guide to the Elemental Kingdom
role: guide
pages:
  - name: Content note
    role: contentNote
    text: |
      Read this with your group before you play The Elemental Kingdom.

      Of his three settings, this is the one that its author, Jason Pitre, thinks he handled relatively
      well. His reservation is that its monstrous foes are partly bioessentialist: that is, their character
      is put down to what they were born as. This version keeps what they do and gives them reasons for it.
      "Monster" is the Kingdom's word.

      > Expect war, famine, conscription, cruelty to refugees, the deaths of children, cults, cannibalism
      > and bodies changed against their will.

      The episodes also hold a stolen baby, grieving parents, and refugees who must plead before a court. The
      Orders flog, execute, try by ordeal and take recruits of fifteen. In a Soft game what the Orders do stays in
      the past or off stage, and no child comes to harm.

      Agree on which of these you want in your game. Anyone may say "Please try another way" at any time,
      without giving a reason.

      If you play, remember that a Faction is a cause, and no people is all of one mind. Some Orks will not
      follow the warlords, and some Dwarves would be appalled to learn what is under their floors. A Belief
      such as "Outsiders are stealing our land" is there to be challenged, and someone at your table may
      have had it said of them.
  - name: Introduction
    include: actors/setting
    text: |
      *Read the above aloud.* Now pick three of the four Beliefs of
      [The Elemental Kingdom](@actors/setting), and choose your [Factions](@journal/guide#factions).
  - name: Geography
    text: |
      The Kingdom has the capital, Veceric, at its heart, a ring of provinces around that, and an enemy on
      every side.

      | Border | Element | What was lost | Who comes | Who holds it |
      |---|---|---|---|---|
      | North | Stone | The Remulan Empire | [The Mountain-herders](@items/factions/mountain-herders) | [The Resilient Order](@items/factions/resilient-order) |
      | East | Flame | The lands beyond the mountains | [The Charred Ones](@items/factions/charred-ones) | [The Radiant Order](@items/factions/radiant-order) |
      | South | Wind | The Odysan realm | [The Tempting Winds](@items/factions/tempting-winds) | [The Whispering Order](@items/factions/whispering-order) |
      | West | Water | The Hellan Republic | [The Warped Snatchers](@items/factions/snatchers) | [The Flowing Order](@items/factions/flowing-order) |

      ## The north

      The mountains are nearer every year. The Remulans were the first to go under them, and their straight
      roads still run north until they meet a cliff. The war here is fought indoors, in tunnels, by small
      parties a long way from daylight.

      ## The east

      Thousands fled this way ahead of the Orks. Invasion after invasion has since burned the frontier down
      to the Wall of Ashes, or Ashen Wall, a strip of dead ground watched by artillery towers. Nothing else
      stands between the host and the farms.

      ## The south

      No army ever marched on the Odysans. They accepted the Elves' help, and then they killed one another.
      Forest has taken most of what they built, and cults keep house in the rest. The border has no wall,
      only white-caped watchers who note who goes walking there.

      ## The west

      The Hellan Republic taught the world philosophy, until cursed artifacts and tainted water turned its
      citizens into Snatchers. Its rivers are the Kingdom's rivers too. Western villagers drink only rain,
      and report a neighbour whose teeth look sharper.
  - name: Society
    text: |
      ## The capital

      Queen Dzenana, a widow, reigns among the marble and golden statues of a gentler age. She means well by
      everyone. [The Queen's Court](@items/factions/court) governs in her name and sees every request from
      the provinces as the start of a revolt.

      ## The provinces

      Each provincial city was once famous for an art or a science. Now the bell-founders cast shot and the
      astronomers keep watch. [The Provincial Lords](@items/factions/lords) bear the raids, the levies and
      the new mouths with little help, and the wagons of [the Merchant League](@items/factions/league) are
      most of what still joins one province to the next.

      ## The camps

      Remulans, Hellans, Odysans and easterners have all ended up outside the same shut gates. Citizens
      suspect every Hellan of the taint and every Odysan of a bargain, and hire them cheaply all the same.
      [The Desperate Refugees](@items/factions/refugees) are learning that together they outnumber the
      watch.

      ## Faith and law

      The Kingdom worships the Five Divines, whose clerics bear the title Paroh. A thief answers to
      [the Flowing Order](@items/factions/flowing-order), and a traitor to
      [the Whispering Order](@items/factions/whispering-order). All four Orders take what they need from the
      countryside, and since they are the only hope that anyone has, it is hard to tell them no.
  - name: Factions
    text: |
      Choose three of these four Beliefs. Then take one Faction for each person at the table, with at least
      one under each Belief that you chose. Every Faction has three sample Agendas: pick one to open with.

      ## Empathy is weakness

      Confirm it when a kindness lets the enemy in. Refute it when only someone who cared could have seen
      the answer.

      | Faction | Mandate | Face |
      |---|---|---|
      | [The Flowing Order](@items/factions/flowing-order) | To guard against the decay of human civilization | [Thales](@actors/faces/thales) |
      | [The Warped Snatchers](@items/factions/snatchers) | To free the humans of civilization’s restraints | [Perakles of the Nine Fingers](@actors/faces/perakles) |
      | [The Queen's Court](@items/factions/court) | Maintain the Queen’s rule over her kingdom | [Lord Egzon the Golden](@actors/faces/egzon) |

      ## Outsiders are stealing our land

      Dwarves, dukes and refugees all say this, about each other. Put two good claims on the same field.

      | Faction | Mandate | Face |
      |---|---|---|
      | [The Resilient Order](@items/factions/resilient-order) | To slow the mountains’ advance | [Larcia, the Eternal Aegis](@actors/faces/larcia) |
      | [The Mountain-herders](@items/factions/mountain-herders) | To gain new territory for our people | [Stonetender Thomek](@actors/faces/thomek) |
      | [The Provincial Lords](@items/factions/lords) | To keep our people and our land safe | [Vladko the Great, Duke of Svetlar Province](@actors/faces/vladko) |

      ## Anger is the ultimate power

      Give someone every reason to be furious, and let fury work. Then ask them to stop.

      | Faction | Mandate | Face |
      |---|---|---|
      | [The Radiant Order](@items/factions/radiant-order) | To guard the Ashen Wall from Ork invasion | [Recruiter Raifa](@actors/faces/raifa) |
      | [The Charred Ones](@items/factions/charred-ones) | Devour the humans and burn their kingdom | [Warlord Kurk-Margus](@actors/faces/kurk-margus) |
      | [The Desperate Refugees](@items/factions/refugees) | To build a new home for our families | [Berthegund](@actors/faces/berthegund) |

      ## Everyone has a price

      Find out what a PC would never sell. Offer the thing that they need most for something just beside it.

      | Faction | Mandate | Face |
      |---|---|---|
      | [The Whispering Order](@items/factions/whispering-order) | To keep the Kingdom unified and strong | [Paroh Hasan](@actors/faces/hasan) |
      | [The Tempting Winds](@items/factions/tempting-winds) | To offer the humans tempting bargains | [The Three Promises](@actors/faces/three-promises) |
      | [The Merchant League](@items/factions/league) | To maintain the trade network | [Kamal the Arms Dealer](@actors/faces/kamal) |
  - name: Enchantments
    text: |
      The besiegers work sorcery: they make and move the elements themselves. The Orders work enchantment,
      which calls on what an element is like, so a Radiant knight borrows the rage of fire and a Flowing
      warden the deceit of water. It changes its users over the years, and common people keep their
      distance. Only humans practise it.

      An enchantment is a Talent like any other, and counts among a PC's seven.

      ## Water

      Taught by [the Flowing Order](@items/factions/flowing-order).

      - **Broad:** [Hydrologos](@items/enchantments/flowing-order/hydrologos)
      - **Common:** [Trust](@items/enchantments/flowing-order/trust),
        [Change](@items/enchantments/flowing-order/change),
        [Identity](@items/enchantments/flowing-order/identity),
        [Life](@items/enchantments/flowing-order/life)
      - **Deep:** [Stolen Faces](@items/enchantments/flowing-order/stolen-faces),
        [Healing Waters](@items/enchantments/flowing-order/healing-waters),
        [Invisibility](@items/enchantments/flowing-order/invisibility),
        [Mind Ripples](@items/enchantments/flowing-order/mind-ripples),
        [Transformation](@items/enchantments/flowing-order/transformation),
        [Water-Breathing](@items/enchantments/flowing-order/water-breathing),
        [Charm](@items/enchantments/flowing-order/charm)

      ## Stone

      Taught by [the Resilient Order](@items/factions/resilient-order).

      - **Broad:** [Petralogos](@items/enchantments/resilient-order/petralogos)
      - **Common:** [Resolve](@items/enchantments/resilient-order/resolve),
        [Durability](@items/enchantments/resilient-order/durability),
        [Weight](@items/enchantments/resilient-order/weight),
        [Stasis](@items/enchantments/resilient-order/stasis)
      - **Deep:** [Unmovable](@items/enchantments/resilient-order/unmovable),
        [Unbreakable](@items/enchantments/resilient-order/unbreakable),
        [Unstoppable](@items/enchantments/resilient-order/unstoppable),
        [Eternal](@items/enchantments/resilient-order/eternal),
        [Tireless](@items/enchantments/resilient-order/tireless),
        [Oppression](@items/enchantments/resilient-order/oppression),
        [Slowing](@items/enchantments/resilient-order/slowing),
        [Binding](@items/enchantments/resilient-order/binding),
        [Weaken](@items/enchantments/resilient-order/weaken),
        [Shatter](@items/enchantments/resilient-order/shatter)

      ## Flame

      Taught by [the Radiant Order](@items/factions/radiant-order).

      - **Broad:** [Pyrologos](@items/enchantments/radiant-order/pyrologos)
      - **Common:** [Anger](@items/enchantments/radiant-order/anger),
        [Fear](@items/enchantments/radiant-order/fear),
        [Purification](@items/enchantments/radiant-order/purification),
        [Destruction](@items/enchantments/radiant-order/destruction)
      - **Deep:** [Flame’s Rage](@items/enchantments/radiant-order/flames-rage),
        [Ignite Terror](@items/enchantments/radiant-order/ignite-terror),
        [Purifying Flame](@items/enchantments/radiant-order/purifying-flame),
        [Light](@items/enchantments/radiant-order/light),
        [Destructive Blow](@items/enchantments/radiant-order/destructive-blow),
        [Holding Warmth](@items/enchantments/radiant-order/holding-warmth),
        [Fire’s Focus](@items/enchantments/radiant-order/fires-focus)

      ## Wind

      Taught by [the Whispering Order](@items/factions/whispering-order).

      - **Broad:** [Aerologos](@items/enchantments/whispering-order/aerologos)
      - **Common:** [Communication](@items/enchantments/whispering-order/communication),
        [Speed](@items/enchantments/whispering-order/speed),
        [Promises](@items/enchantments/whispering-order/promises),
        [Detection](@items/enchantments/whispering-order/detection)
      - **Deep:** [Far-sending](@items/enchantments/whispering-order/far-sending),
        [Wind-Running](@items/enchantments/whispering-order/wind-running),
        [Oath-forge](@items/enchantments/whispering-order/oath-forge),
        [Blink](@items/enchantments/whispering-order/blink),
        [Oathbreaker’s Curse](@items/enchantments/whispering-order/oathbreakers-curse),
        [Long Sight](@items/enchantments/whispering-order/long-sight),
        [Whispering Winds](@items/enchantments/whispering-order/whispering-winds)
  - name: Ready PCs
    added: true
    text: |
      Six people who are all wintering in Skadar Province, and each know something about another that could
      get them hanged or hated. Any two of them have something to argue about. If a history answer names
      someone whom nobody is playing, that person is an NPC. All six have a part in the starter episode,
      [The Warm Stone](@journal/starter).

      - [Vesna of Kretar](@actors/ready-pcs/vesna-of-kretar): a Radiant Order veteran whose fire has been
        failing since an Ork spoke to her.
      - [Flavian the Surveyor](@actors/ready-pcs/flavian-the-surveyor): a Remulan engineer who knows to the
        day when the mountains will reach the camp.
      - [Emira Whitecape](@actors/ready-pcs/emira-whitecape): a travelling judge of the Whispering Order,
        alive because her mother made a bargain.
      - [Dimitrios of Thessalon](@actors/ready-pcs/dimitrios-of-thessalon): a Hellan physician in the
        Flowing Order, who hunts Snatchers in order to cure them.
      - [Lady Katarina of Skadar](@actors/ready-pcs/lady-katarina-of-skadar): the heir to a bankrupt
        province, who will deal with anyone to get it through the winter.
      - [Orrun Seam-Listener](@actors/ready-pcs/orrun-seam-listener): a Dwarf who heard bells under her
        mountain, and came out to see who had been ringing them.
  - name: Sources
    text: |
      The Elemental Kingdom is Jason Pitre's setting, from the *Spark Roleplaying System Reference Guide*
      (CC0). His are the world, the four Beliefs, the Factions and their mandates, the Faces with their
      Strengths and Weaknesses, the Talents and enchantments, the names and the places. His example of play
      supplies the GM's Attributes, the first four sample ties, and the first Agenda of
      [the Resilient Order](@items/factions/resilient-order),
      [the Mountain-herders](@items/factions/mountain-herders),
      [the Desperate Refugees](@items/factions/refugees) and [the Merchant League](@items/factions/league).

      The prose is a model-written retelling, which adds colour of its own, such as how each Face
      speaks, and how the besiegers see themselves. The other Agendas and ties, the descriptions of the
      Talents and the places, the ready PCs, the [starter episode](@journal/starter) and the two that follow it, the
      [Mysteries](@journal/mysteries) and the art were made for this system. Change any of it.
