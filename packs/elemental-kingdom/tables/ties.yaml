name: "Elemental Kingdom: Ties"
role: ties
description: Sample ties between the Factions. Keep those that join two of yours. The first four come from the author's example of play, and the rest were written for this system.
results:
  - from: items/factions/resilient-order
    to: items/factions/mountain-herders
    text: are at war
    mutual: true
  - from: items/factions/resilient-order
    to: items/factions/refugees
    text: is recruiting
  - from: items/factions/refugees
    to: items/factions/league
    text: plot revenge for the supplies withheld by
  - from: items/factions/mountain-herders
    to: items/factions/league
    text: secretly prop each other up
    mutual: true
  - from: items/factions/flowing-order
    to: items/factions/snatchers
    text: trade spies and corpses
    mutual: true
  - from: items/factions/flowing-order
    to: items/factions/refugees
    text: raids the camps of
  - from: items/factions/snatchers
    to: items/factions/refugees
    text: promise an end to hunger and shame to
  - from: items/factions/court
    to: items/factions/lords
    text: holds hostage the children of
  - from: items/factions/court
    to: items/factions/tempting-winds
    text: owes three small favours to
  - from: items/factions/lords
    to: items/factions/league
    text: have mortgaged their harvests to
  - from: items/factions/radiant-order
    to: items/factions/charred-ones
    text: have a blood feud
    mutual: true
  - from: items/factions/radiant-order
    to: items/factions/lords
    text: strips the farms of
  - from: items/factions/charred-ones
    to: items/factions/mountain-herders
    text: are being squeezed out of their last pastures by
  - from: items/factions/whispering-order
    to: items/factions/flowing-order
    text: dispute the right to make arrests
    mutual: true
  - from: items/factions/tempting-winds
    to: items/factions/whispering-order
    text: send helpful, accurate warnings to
  - from: items/factions/league
    to: items/factions/charred-ones
    text: sells cattle by night to
