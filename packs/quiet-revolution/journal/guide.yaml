name: A Guide to Quiet Revolution
role: guide
pages:
  - name: Content note
    role: contentNote
    text: |
      Read this with your group before you play Quiet Revolution.

      Its author, Jason Pitre, still thinks that it points to real social and political problems in Québec,
      and finds it less flawed than NeoNihon. But he has since said that the police procedural has aged
      poorly in the 2020s, and he mostly sees the setting as a missed opportunity: a game about the real
      Révolution tranquille of the 1960s could have told fascinating stories.

      > Expect police violence, corruption, racism, homophobia, attacks on places of worship, residential
      > schools and missing Indigenous women. One Talent concerns investigating sexual assault.

      Agree on which of these you want in your game. Anyone may say "Please try another way" at any time,
      without giving a reason.

      This Montréal is a fiction, meant to start discussions and to slight nobody, but its communities are
      real and someone at your table may belong to one. No Face speaks for a whole people. Leave accents
      out. Where a Weakness is Wheelchair, Poverty or Discrimination, play the obstacles that the city puts
      in that person's way. The PCs need not be in the right because they carry badges, and the same
      Factions will serve for a game about reporters or community workers.
  - name: Introduction
    include: actors/setting
    text: |
      *Read the above aloud.* Now pick three of the four Beliefs of [Quiet Revolution](@actors/setting), and
      choose your [Factions](@journal/guide#factions).
  - name: Geography
    text: |
      Montréal is an island in the St Lawrence, with a small mountain in the middle. Whoever held it held
      the river, so in the 1600s the French put up a stockade below Mount Royal and called it Ville-Marie.
      It grew rich on furs, and France and Britain fought over it. Today it is Canada's second city and its
      capital of culture, one of the largest French-speaking cities anywhere, with an economy worth over a
      hundred billion dollars a year.

      ## The neighbourhoods

      | Neighbourhood | Known for | A call from there |
      |---|---|---|
      | Old Montréal | The site of Ville-Marie, with Notre-Dame Basilica, the Old Port and streets of protected buildings | Diggers have found bones, and the developer would like them to be recent |
      | Westmount | The mountain's south-west slope, once kept for rich anglophones of British stock and now more mixed | A burgled judge will not say what was taken |
      | Outremont | Well-off francophones and a large Hasidic community, north of downtown | A quarrel over a building permit has drawn a camera crew |
      | Côte-des-Neiges and Notre-Dame-de-Grâce | Neighbouring districts full of students and of people from everywhere | A landlord has turned off the heat |
      | Le Plateau | Workers' streets, since taken over by restaurants, clubs and boutiques | The last old tenant on the block has had a fire |
      | Ville Saint-Laurent | Many communities, with large Lebanese and Muslim ones among them | The mosque has had a third letter, and this one has no stamp |
      | Le Village | The centre of gay and lesbian life, much advertised to tourists | Nobody who saw the assault will talk to the police |

      ## Getting about

      The métro joins the neighbourhoods, so that no trouble stays in one for long.
      [The students](@items/factions/students) know how few stations and bridges it takes to stop the city.
      [The bureaucracy](@items/factions/bureaucracy) knows which of them are crumbling, and
      [organized crime](@items/factions/organized-crime) has the contract to repair them. For a scene in a
      hurry, draw from the [places](@tables/places).
  - name: Society
    text: |
      ## Before

      [The First Nations](@items/factions/first-nations) were here first, and still are. France ruled the
      settlement until it lost the Battle of Québec, on the Plains of Abraham, in the Seven Years' War.
      Under British occupation, French speakers turned to the Catholic Church, which preserved their
      language and customs and governed their lives in return. Crown and Church shared Québec between them
      for two centuries.

      ## The revolution

      In the 1960s that ended, with astonishing speed. Being Québécois came to mean speaking French, where
      it had meant going to Mass. The new Québec stood on three things: a secular state, the rights of
      women, and French before any other language. [The Guardians](@items/factions/french-guardians) keep
      watch over the last of these, and [a few Catholics](@items/factions/catholic-conservatives) want the
      whole thing undone. [The sovereigntists](@items/factions/sovereigntists) think it unfinished until
      Québec is a country, a question that still splits families.

      ## Since

      Fifty good years have drawn people from all over the world. Some Montrealers welcome them, and some
      fear for a culture that was only just saved. Every [newcomer](@items/factions/new-quebecers) is made
      to choose how far to join in: to become like the neighbours, to keep apart, or to attempt something in
      between. The city is easy-going and dislikes prying, and the Mafia has grown large in it.

      ## The unit

      The PCs belong to the SPVM, the Service de police de la Ville de Montréal, and are sent when a case
      needs tact. They do as much research, bargaining and
      arbitration as detection. They must protect the public, enforce whatever
      [the government](@items/factions/government) has just passed, and stop quarrels between communities
      from coming to blows, and these duties often pull against each other. Afterwards there is Le
      Norman, where [Marcel](@actors/faces/marcel-cote) has already heard about it.
  - name: Factions
    text: |
      Choose three of these four Beliefs. Then take one Faction for each person at the table, with at least
      one under each Belief that you chose. Every Faction has three sample Agendas: pick one to open with.

      ## Absolute power corrupts the best natures

      Offer a decent person the means to do good without being checked. Refute it when someone hands that
      power back.

      | Faction | Mandate | Face |
      |---|---|---|
      | [Gouvernement du jour - Government of the Day](@items/factions/government) | To win the next election | [The Honourable Lucien Lavoie, Prime Minister of Québec](@actors/faces/lucien-lavoie) |
      | [Multinationales - International Corporations](@items/factions/corporations) | To make maximum profits | [Chris Smith, Walmarde Canada, Regional Executive](@actors/faces/chris-smith) |
      | [Crime organisé - Organized Crime](@items/factions/organized-crime) | To maintain control over the city | [Luigi Dizzuto, The Sicilian Don](@actors/faces/luigi-dizzuto) |

      ## Those who bend do not break

      Set a compromise beside a principled stand, and let the table see what each one costs a year later.

      | Faction | Mandate | Face |
      |---|---|---|
      | [La bureaucratie de la ville - The City Bureaucracy](@items/factions/bureaucracy) | To fearlessly advise and faithfully obey | [Gabrielle Toulouse-Lautrec](@actors/faces/gabrielle-toulouse-lautrec) |
      | [Association des petites entreprises - Association of Small Businesses](@items/factions/small-businesses) | Take care of our families | [Marcel Côté](@actors/faces/marcel-cote) |
      | [Les Neo-québécois - The New Quebecers](@items/factions/new-quebecers) | Integrate into Québec society | [Jamila Hachem](@actors/faces/jamila-hachem) |

      ## You are your culture

      Have a community claim someone as its own at the worst moment, or refuse to.

      | Faction | Mandate | Face |
      |---|---|---|
      | [Les conservateurs catholiques - The Catholic Conservatives](@items/factions/catholic-conservatives) | Conserve our catholic heritage and values | [Father Gabriel Paradis](@actors/faces/gabriel-paradis) |
      | [Société de dialogue intereligieux - Society of Religious Understanding](@items/factions/religious-understanding) | Foster religious tolerance and diversity | [Judith Cohen](@actors/faces/judith-cohen) |
      | [Les gardiens de la langue française - Guardians of the French Language](@items/factions/french-guardians) | To protect and promote the French Language | [Bruno Lévesque](@actors/faces/bruno-levesque) |

      ## The world must change

      Show who is hurt by things as they are. Then show who would be hurt by the remedy.

      | Faction | Mandate | Face |
      |---|---|---|
      | [Le mouvement étudiant - The Student Movement](@items/factions/students) | To encourage universal education | [Marie-Lourdes Mervil, Student Union President](@actors/faces/marie-lourdes-mervil) |
      | [Le mouvement souverainiste - The Sovereignty Movement](@items/factions/sovereigntists) | Secure independence for Québec | [Pierre Bergeron](@actors/faces/pierre-bergeron) |
      | [La communauté des Premières nations - The First Nations Community](@items/factions/first-nations) | Build a better future for Aboriginal Peoples | [Elder Marie Stacey](@actors/faces/marie-stacey) |
  - name: Ready PCs
    added: true
    text: |
      Six officers who share one corridor and very few opinions. Any two of them have something to argue
      about. If a history answer names someone whom nobody is playing, that person is an NPC. All six have a
      part in the starter episode, [Snow Removal](@journal/starter).

      - [Sylvie Gauthier](@actors/ready-pcs/sylvie-gauthier): the unit's lieutenant, who has kept the peace
        for twenty years by knowing what to leave out.
      - [Moustafa Haddad](@actors/ready-pcs/moustafa-haddad): a gifted interviewer from Saint-Laurent, tired
        of being sent to speak for a whole community.
      - [Annik Awashish](@actors/ready-pcs/annik-awashish): an Atikamekw detective who joined the force to
        find the people it had stopped looking for.
      - [Serge Bouchard](@actors/ready-pcs/serge-bouchard): a riot squad veteran whose daughter is now on
        the other side of the shields.
      - [Hélène Nguyen](@actors/ready-pcs/helene-nguyen): a financial investigator who has spent six years
        building a case that nobody asked for.
      - [Thomas Phipps](@actors/ready-pcs/thomas-phipps): a paramedic turned constable, who wanted for once
        to arrive before the damage was done.
  - name: Sources
    text: |
      Quiet Revolution is Jason Pitre's setting, from the *Spark Roleplaying System Reference Guide* (CC0).
      His are the premise, the four Beliefs, the Factions and their mandates, the Faces with their Strengths
      and Weaknesses, the Talents, the names and the places, spelled as he has them but for one misprint.

      The prose is a model-written retelling, which adds colour of its own, such as how each Face
      talks and the calls from each neighbourhood. The Agendas, the sample ties, the descriptions of the
      Talents and the places, the ready PCs, the [starter episode](@journal/starter) and the two that
      follow it, the [Mysteries](@journal/mysteries) and the art were made for this system. Change any of it.
