name: Places of the Elemental Kingdom
added: true
pages:
  - name: Veceric
    text: |
      White marble, golden statues, and a bread queue that is moved out of sight when the Queen rides by.
      [The Court](@items/factions/court) has a map on which the borders are where they were in her father's
      day. Petitioners rent doorsteps by the week.
  - name: Bragor City
    text: |
      The seat of Skadar Province, once famous for its bells. [The League](@items/factions/league) owns the
      granary, and the gates shut at dusk. Below the walls lies a drained marsh, green with winter wheat:
      the only flat ground for miles that nobody is living on.
  - name: The camp
    text: |
      Four thousand [refugees](@items/factions/refugees) from four lost nations, in sailcloth and turf
      beside the north road. It has streets, drains and a magistrate, none of them lawful. The fever tent
      stands in the middle, where it is warmest.
  - name: The Legios Stronghold
    text: |
      The last Remulan fort, held by [the Resilient Order](@items/factions/resilient-order). It was built in
      the middle of a plain, and now has a cliff for its north wall. Each delver chalks a name by the tunnel
      door on going in, and rubs it out on coming back.
  - name: The Vojislan Mines
    text: |
      The Kingdom's iron comes from here. On the lowest level the miners can hear
      [Dwarves](@items/factions/mountain-herders) through the wall, moving furniture. The night shift has
      worked out a few knocks, and has not told the overseer.
  - name: The Wall of Ashes
    text: |
      A day's walk of burnt ground, watched by the stone towers of
      [the Radiant Order](@items/factions/radiant-order). No grass grows, and snow melts as it lands. At
      night you can count [the cooking fires](@items/factions/charred-ones) on the other side, and some of
      them are very small.
  - name: Kretar Village
    text: |
      The nearest farms to the Wall, rebuilt three times. The houses have turf roofs and no curtains. The
      recruiter comes the week after each raid, and the village has taken to hiding its fifteen-year-olds
      from both.
  - name: Svetlar Province
    text: |
      The Kingdom's breadbasket, ruled by the eldest of [the Lords](@items/factions/lords). Every
      field has a small stake in one corner, with a creditor's mark. [Duke Vladko](@actors/faces/vladko)
      rides past them each morning, smiling.
  - name: The Kreksad Forest
    text: |
      Charcoal burners, deserters and pigs. The Radiant Order would like it burned, for a clear shot. Its
      villages pay no tax, as no collector has found the same one twice.
  - name: The Odysan Wood
    text: |
      Oaks grow through the floors of a realm that no army touched. The border is a stile.
      [Someone](@items/factions/tempting-winds) is usually sitting on it, glad to see you, and
      [a white cape](@items/factions/whispering-order) notes how long you talk.
  - name: Pavko City
    text: |
      A city of mills and moneylenders, below a great dam. It was known for its clocks, and still keeps the
      best time in the Kingdom. The debtors' prison is at the lowest point, and has the best view of the
      sluices.
  - name: Ostin Village
    text: |
      The westernmost village that still answers letters. It drinks only rain, and
      [the Flowing Order](@items/factions/flowing-order) has put a lock on the well. The cisterns will be
      empty in ten days.
  - name: The Thessalon Ruins
    text: |
      The Hellans' great school, knee-deep in sweet water. [The Snatchers](@items/factions/snatchers) still
      meet in the lecture halls, and will debate any visitor. Bring your own water, and a boat with a high
      side.
