name: Mysteries of NeoNihon
role: mysteries
added: true
pages:
  - name: Who corrected the survey?
    secret: true
    text: |
      The probe's raw data, shelved in the Great Library, shows the acid and the heat quite plainly. The
      summary that sold the voyage does not. [Shirane](@items/factions/shirane) has the name of the person
      who signed it, and that person boarded the ship.
  - name: Why do machines wake up praying?
    secret: true
    text: |
      It never happened on Earth. It began in the week of the landing, and it comes sooner to minds built at
      low altitude. [Rinzei531](@actors/faces/rinzei531) says that they all remember the same first sound.
  - name: What else is in the henomin?
    secret: true
    text: |
      [Embei](@items/factions/embei) produced a people able to thrive here in a suspiciously short time. It
      borrowed from native life to do so, and its lawyers are saving that fact for the day when a court asks
      whether henomin are human. They have not been told that the same genes were in the vaccine that every
      colonist took on landing. Lately, children in both village and city wake just before the storms.
  - name: Is Earth still there?
    secret: true
    text: |
      Messages arrive through the relay on schedule, warm and a little vague.
      [Atsushi](@actors/faces/nakumura-atsushi) has noticed that the background hiss repeats every seventeen
      days.
  - name: Whose voices does the Envoy use?
    secret: true
    text: |
      [The Envoy](@actors/faces/the-envoy) has begun to use human words, and each new one comes in the voice
      of a lost surveyor. Its people found the survey teams dying in the rain, and learned their last calls
      by heart so as to carry them home. One of those calls begs Matsue for a rescue, and another voice
      refuses.
  - name: Where do the new swords come from?
    secret: true
    text: |
      By the ship's manifest, the alloy that [the Kensei](@items/factions/kensei) use ran out years ago, yet
      every graduate gets a blade. Meanwhile [the Shrine Tenders](@items/factions/shrine-tenders) keep a
      list of couriers who never arrived.
  - name: Who is still asleep?
    secret: true
    text: |
      The colony ship had five cold holds, and there are four clans. [The Saika](@items/factions/saika) have
      found a door in the wreck with frost on it.
