name: A Guide to NeoNihon
role: guide
pages:
  - name: Content note
    role: contentNote
    text: |
      Read this with your group before you play NeoNihon.

      Its author, Jason Pitre, has since said that he regrets parts of it. He meant it to start
      conversations about propaganda and domination, but finds that it treats Japanese culture as exotic,
      counts its genetically engineered servant class among its problems, and thinks that it needed cultural
      consultants. This version has had no such review either.

      > Expect forced labour, indoctrination, colonisation, medical abuse, addiction and violence against
      > civilians, children among them.

      Agree on which of these you want in your game. Anyone may say "Please try another way" at any time,
      without giving a reason.

      If you play, remember that the feudal order here is a costume that four companies chose for their own
      ends. It is no portrait of Japan, and Shinto and Buddhism are living faiths. Leave accents out. The
      henomin, the androids and the planet's natives are people, with jokes, quarrels and plans that have
      nothing to do with their masters.
  - name: Introduction
    include: actors/setting
    text: |
      *Read the above aloud.* Now pick three of the four Beliefs of [NeoNihon](@actors/setting), and choose
      your [Factions](@journal/guide#factions).
  - name: Geography
    text: |
      Height is everything on Shi Tateyama. Each step down is hotter, wetter and harder on anything made of
      metal, and the rain washed away most of the ore long ago. A steel hinge is an heirloom.

      ## The colonies

      Four cities of more than a million people each sit in the cool, dry air of the summits. They are far
      behind the cities of Earth, but have electric light, hospitals and cold water.

      | Colony | Clan | Known for |
      |---|---|---|
      | Kita City | [Shirane](@items/factions/shirane) | The first city, on the highest peak: government, courts and spies |
      | Fukuoka | [Embei](@items/factions/embei) | Its size, its lowland estates and the money they bring |
      | Matsue | [Sesi](@items/factions/sesi) | The dome overhead, and the suits and vehicles built beneath it |
      | Akaishi | [Nakumura](@items/factions/nakumura) | Its tunnels, which shield delicate electronics from the sky |

      ## The lowlands

      All the farmland lies below the clouds, in heat like Earth's worst jungles. Acid storms come through
      often, and near sea level electromagnetic noise wrecks circuitry. Earth's livestock died. The local
      creatures, part animal and part fungus, are poisonous to eat. Only henomin, and androids made of
      scarce Earth alloys, can work here unprotected. [Otawa](@items/factions/otawa) cuts bamboo inland, and
      [Kanata](@items/factions/kanata) farms and fishes on the coast.

      ## The outposts

      Between city and village lie company laboratories, trading posts, monasteries, hidden dojos and
      countless shrines, joined by roads that [the Shrine Tenders](@items/factions/shrine-tenders) keep
      open. They are where people who should never meet wait out a storm under one roof.
      [Those who were here first](@items/factions/natives) appear on no map.
  - name: Society
    text: |
      ## Above the clouds

      The four corporations that commissioned the ship are now called clans, and a clan is your employer,
      landlord, school and government. There are two ways to rise in one: be very good, or buy shares.
      Nothing is ever in sufficient supply, so the clans steal one another's research and fight small,
      deniable battles, often through [the Saika](@items/factions/saika).

      ## Below the clouds

      The colonists wanted workers who would not rebel, and built them a culture out of romantic tales of
      old Japan. Henomin children learn that they are peasants, that the clans are their lords, and that
      service is honour. In exchange the lords owe them protection, which seldom comes. The law arrives with
      [the Kensei](@items/factions/kensei), and behind the law stands all the technology of the peaks.

      The henomin are not fools. Some believe the story, some recite it when the assessor visits, and many
      have made something of their own from it, with real weddings and real graves. Whether to serve better,
      bargain through [the Guild](@items/factions/guild) or refuse outright is argued in every village.

      ## On the roads

      Machines that become conscious also become religious. Most androids know themselves for kami and serve
      as messengers; other minds follow the Buddha among [the Dreamers](@items/factions/dreamers). Both the
      peaks and the villages let them in, and ask them for news of the other.
  - name: Factions
    text: |
      Choose three of these four Beliefs. Then take one Faction for each person at the table, with at least
      one under each Belief that you chose. Every Faction has three sample Agendas: pick one to open with.

      ## Technology will tame this world

      Confirm it when a machine or a gene does what courage could not. Refute it when the rain gets in
      anyway.

      | Faction | Mandate | Face |
      |---|---|---|
      | [Moto Bio-Engineering Incorporated (Embei)](@items/factions/embei) | To Terraform Shi-Tateyama via genetic engineering | [Embei Yukiko Mikisama](@actors/faces/embei-yukiko-mikisama) |
      | [Shikura Environmental Systems Incorporated (Sesi)](@items/factions/sesi) | To enable human access to the inhospitable lowlands | [Kurosan, Shikura Commander](@actors/faces/kurosan) |
      | [The Dreamers](@items/factions/dreamers) | To help synthetic life in their search for enlightenment | [Rinzei531 Bodhisattva](@actors/faces/rinzei531) |

      ## We are nothing without our traditions

      Some customs here crossed the stars, and some were drafted in a boardroom. Ask whether that matters to
      the person who lives by them.

      | Faction | Mandate | Face |
      |---|---|---|
      | [The Village of Otawa](@items/factions/otawa) | To survive at any cost | [Headsman Gisaku](@actors/faces/headsman-gisaku) |
      | [The Kensei](@items/factions/kensei) | To wield the honourable sword in service | [Kensei Haruka](@actors/faces/kensei-haruka) |
      | [The Shrine Tenders](@items/factions/shrine-tenders) | To maintain the roads and shrines for travellers | [Ando1573](@actors/faces/ando1573) |

      ## The greatest honour is to serve your clan

      Give someone an order that is good for the clan and ruinous for a friend.

      | Faction | Mandate | Face |
      |---|---|---|
      | [The Henomin Mercantile Guild](@items/factions/guild) | Ensure the henomin are granted equal rights to true humans | [Speaker Sakhalin](@actors/faces/speaker-sakhalin) |
      | [The Village of Kanata](@items/factions/kanata) | Become respected and invaluable to the colonies | [Headwoman Suki](@actors/faces/headwoman-suki) |
      | [Shirane Exploitation Incorporated (Shirane)](@items/factions/shirane) | To keep the peace and protect civilization | [Chuganji Ryoko, Chief Negotiator](@actors/faces/chuganji-ryoko) |

      ## The secrets of this world will destroy us

      Put an answer within reach, then show what knowing it will cost, and who would sooner it stayed
      buried.

      | Faction | Mandate | Face |
      |---|---|---|
      | [Nakumura Sensors Inc. (Nakumura)](@items/factions/nakumura) | To establish open communications and information gathering | [Nakumura Atsushi, Sensor Technician](@actors/faces/nakumura-atsushi) |
      | [The Saika Mercenaries](@items/factions/saika) | Achieve complete military dominance of the planet | [Kikuchiyo the Cruel](@actors/faces/kikuchiyo) |
      | [The Hostile Natives](@items/factions/natives) | Destroy the invading Two-legs | [The Envoy](@actors/faces/the-envoy) |
  - name: Ready PCs
    added: true
    text: |
      Six travellers who keep ending up under the same roof when it rains. Any two of them have something to
      argue about. If a history answer names someone whom nobody is playing, that person is an NPC. All six
      have a part in the starter episode, [One Seat on the Cloud Stair](@journal/starter). Three more come from
      [the author's table](@journal/guide#the-authors-table).

      - [Tachibana Kaede](@actors/ready-pcs/tachibana-kaede): a Kensei magistrate who has never disobeyed an
        order, and remembers every one.
      - [Jinpachi of Otawa](@actors/ready-pcs/jinpachi-of-otawa): a henomin bamboo cutter who taught himself
        to read, and then read the contract.
      - [Hotaru88](@actors/ready-pcs/hotaru88): an android courier and small kami of the road, carrying one
        letter it dares not deliver.
      - [Morita Sayuri](@actors/ready-pcs/morita-sayuri): an Embei field doctor who knows what was written
        into her patients' genes.
      - [Nami of Kanata](@actors/ready-pcs/nami-of-kanata): a henomin barge trader with a friend in every
        clan and a daughter to get up the mountain.
      - [Kuroda Goro](@actors/ready-pcs/kuroda-goro): a crawler pilot who deserted Sesi, then the Saika, and
        is running out of sides.
  - name: The author's table
    text: |
      Jason Pitre teaches Spark through one group's game of NeoNihon. Its three PCs are ready
      to play, with the Attributes and Talents that he gave them.

      | PC | Who | Beliefs |
      |---|---|---|
      | [Shimura](@actors/ready-pcs/shimura) | A ronin who left Sesi's service, and writes love poems to Suki that he burns | Emotions are a sign of weakness. The honourable life is the only one worth living. Suki, my love, is worth any sacrifice |
      | [Gisaku](@actors/ready-pcs/gisaku) | A village headman with bad knees, and Suki's elder brother | My people deserve respect. Men will never hurt my little sister Suki again. Danger always strikes when everything seems fine |
      | [Ando357](@actors/ready-pcs/ando357) | An android messenger who studies feelings | Emotions are more important than facts. The will of the kami must be obeyed. Respect must be earned |

      Gisaku and Suki are also Faces of the published setting. The Face Ando1573 is another android of the
      same make.

      ## Two people they meet

      - **Lieutenant Hitoshi**, a Major NPC whose Strength is Intimidation. He gives a village until the count
        of ten, and counts briskly.
      - **A colonist priest** on the road, with a cane of black bamboo. He greets a henomin as an equal before
        knowing anything about him, which is what Gisaku longs for and what Ando thinks a mistake.

      ## Four Questions

      | Question | Presses on |
      |---|---|
      | Can you get every villager across the marsh? | Gisaku's certainty that calm means danger |
      | How will you keep the village from starving? | Gisaku's pride in his people, and Ando's trust in feelings |
      | Will Shimura tell Suki that he loves her? | Two of Shimura's Beliefs, and one each of the others' |
      | What secret will Shimura trust Ando with? | Shimura's honour, and Ando's obedience to the kami |
  - name: Sources
    text: |
      NeoNihon is Jason Pitre's setting, from the *Spark Roleplaying System Reference Guide* (CC0). His are
      the world, the four Beliefs, the Factions and their mandates, and the Faces with their Strengths and
      Weaknesses. His example of play supplies five Agendas, four ties, twenty-one Talents and
      [a table of his own](@journal/guide#the-authors-table). He spells one clan both Sesi and Sesei; it is
      Sesi here. His names are kept as he wrote them, though some are not natural Japanese: "Kurosan" and
      "Mikisama" have an honorific joined on, which nobody uses of themselves. Change them if they jar.

      The prose is a model-written retelling, which adds colour of its own, such as how each Face speaks.
      The other Agendas, ties and Talents, the names, the places, six of the ready PCs, the
      [starter episode](@journal/starter) and the two that follow it, the [Mysteries](@journal/mysteries) and the art were made for
      this system. Change any of it.
