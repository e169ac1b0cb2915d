name: Mysteries of the Elemental Kingdom
role: mysteries
added: true
pages:
  - name: Why did all four come at once?
    secret: true
    text: |
      Dwarves, Orks, Elves and Snatchers have no treaty and hardly a word in common. Yet
      [Paroh Hasan](@actors/faces/hasan) has dated the first move on each border to the same spring, when
      the golden statues went up in Veceric and something was dug out to make their footings.
  - name: Who taught the Orders?
    secret: true
    text: |
      [The Flowing Order](@items/factions/flowing-order) says that its founder took Hydrologos from a
      captured Snatcher. Its own charter is a generation older than the first Snatcher, and was sealed
      beside a spring in the Hellan hills.
  - name: Where do old enchanters go?
    secret: true
    text: |
      No Order has a graveyard for those who die of age. Veterans of
      [the Radiant Order](@items/factions/radiant-order) run hot, lose their taste for bread, and one night
      are posted to a tower that is on no roster. Some of the Orks' shamans know the passwords.
  - name: How did the King die?
    secret: true
    text: |
      He was in good health, and about to sign something. [Lord Egzon](@actors/faces/egzon) did nothing that
      night but move a candlestick, as he had once promised to. The unsigned paper has not been found.
  - name: What is the fifth element?
    secret: true
    text: |
      There are Five Divines and four Orders. The oldest chapel of
      [the Whispering Order](@items/factions/whispering-order) has five doors, one of them bricked up, and
      the oldest maps mark a fifth border in the middle of the Kingdom.
  - name: Who has Perakles's finger?
    secret: true
    text: |
      [Perakles](@actors/faces/perakles) cut it off himself, an hour before he drank, and sent it to Veceric
      with a last plea for help. It is still human and still warm, and might be the start of a cure.
      [The Court](@items/factions/court) says that no such plea ever came.
  - name: What are the mountains leaving behind?
    secret: true
    text: |
      [Thomek](@actors/faces/thomek) says that the Dwarves need room, and they do. But
      [Larcia](@actors/faces/larcia) once walked right through the range, and the northern halls were
      spacious, well kept and empty, with every door barred from the south.
  - name: What are the Elves steering towards?
    secret: true
    text: |
      Asked whether they mean the Kingdom harm, [the Three Promises](@actors/faces/three-promises) said no,
      and they cannot lie. Asked about the Odysans, they said that it was the best that could be done.
