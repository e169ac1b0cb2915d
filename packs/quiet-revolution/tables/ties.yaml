name: "Quiet Revolution: Ties"
role: ties
added: true
description: Sample ties between the Factions. Keep those that join two of yours.
results:
  - from: items/factions/organized-crime
    to: items/factions/government
    text: launders campaign donations for
  - from: items/factions/organized-crime
    to: items/factions/small-businesses
    text: collects protection money from
  - from: items/factions/organized-crime
    to: items/factions/bureaucracy
    text: has bought three building inspectors in
  - from: items/factions/corporations
    to: items/factions/small-businesses
    text: are in a price war
    mutual: true
  - from: items/factions/corporations
    to: items/factions/french-guardians
    text: trade lawsuits
    mutual: true
  - from: items/factions/corporations
    to: items/factions/government
    text: have a job waiting for every minister in
  - from: items/factions/government
    to: items/factions/students
    text: are in deadlocked talks
    mutual: true
  - from: items/factions/sovereigntists
    to: items/factions/government
    text: threatens to split the vote of
  - from: items/factions/sovereigntists
    to: items/factions/first-nations
    text: dispute who may draw Québec's borders
    mutual: true
  - from: items/factions/french-guardians
    to: items/factions/new-quebecers
    text: run free night classes for
  - from: items/factions/new-quebecers
    to: items/factions/small-businesses
    text: share shopfronts and in-laws
    mutual: true
  - from: items/factions/first-nations
    to: items/factions/catholic-conservatives
    text: demands the residential school archives from
  - from: items/factions/religious-understanding
    to: items/factions/catholic-conservatives
    text: keeps an empty chair at its table for
  - from: items/factions/religious-understanding
    to: items/factions/new-quebecers
    text: sponsor refugee families together
    mutual: true
  - from: items/factions/bureaucracy
    to: items/factions/students
    text: leaks its ignored reports to
  - from: items/factions/bureaucracy
    to: items/factions/first-nations
    text: has twice mislaid a land claim from
