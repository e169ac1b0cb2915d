name: Mysteries of Quiet Revolution
role: mysteries
added: true
pages:
  - name: Who cast the last nine hundred votes?
    secret: true
    text: |
      [Lucien Lavoie](@actors/faces/lucien-lavoie) owes his majority to one Montréal riding, where turnout in
      the nursing homes was remarkable. Dozens of those voters were already dead. The returning officer called the
      unit on Monday to make an appointment, and did not keep it.
  - name: Who burned the synagogue?
    secret: true
    text: |
      The fire that gave rise to [the Society](@items/factions/religious-understanding) was set by someone
      who hates Jews, and nobody was charged. The congregation had taken three threatening letters to the
      precinct that spring, and none was logged. [Judith Cohen](@actors/faces/judith-cohen) kept copies.
      Last week the imam in Saint-Laurent showed her his own mail, and she knew the handwriting.
  - name: Why does no charge against the Don survive?
    secret: true
    text: |
      Five cases against [Luigi Dizzuto](@actors/faces/luigi-dizzuto) have collapsed, each after a call from
      Ottawa. Either he owns someone there, or he has been somebody's informant for thirty years. His rivals
      have begun to wonder why it is always they who get arrested.
  - name: What is holding up the expressway?
    secret: true
    text: |
      An engineer in [the city's service](@items/factions/bureaucracy) took core samples from twelve
      overpasses, wrote one memo and went on sick leave. The memo has a number but is in no file. She now
      drives half an hour out of her way to avoid a certain ramp.
  - name: Who throws the first stone?
    secret: true
    text: |
      At every [student](@items/factions/students) march the same masked man breaks the first window, and
      the riot squad never quite catches him. [Marie-Lourdes](@actors/faces/marie-lourdes-mervil) has
      collected sixty photographs. In one of them he is drinking behind the bar at Le Norman, like one of
      the family.
  - name: Who closed the six files?
    secret: true
    text: |
      Six First Nations women vanished in four years, and each was recorded as having gone home. None had,
      as their families told the police at the time. The entries were made on a single night, with the
      password of an officer who had retired. The families went on searching, and
      [Marie Stacey](@actors/faces/marie-stacey) keeps their notes. Three witnesses gave them the same
      licence plate, which somebody in the force looked up on the day before the files were closed. The paper
      copies only need a detective's signature to go to the basement.
  - name: What did Father Paradis bring south?
    secret: true
    text: |
      [He](@actors/faces/gabriel-paradis) arrived with one suitcase and a locked parish register that the
      diocese has twice asked him to return. He cannot turn its pages any more, and is looking for someone
      he can trust to read it to him.
  - name: Who was driving?
    secret: true
    text: |
      The report on [Bruno Lévesque](@actors/faces/bruno-levesque)'s crash says that he was alone, yet both
      seat belts were cut. [Pierre Bergeron](@actors/faces/pierre-bergeron) left the cabinet that same week,
      for family reasons. The two have shared many platforms since, and have never been seen to speak.
