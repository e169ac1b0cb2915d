name: Quiet Revolution
type: setting
img: assets/emblems/quiet-revolution/setting.svg
system:
  genre: Montréal Police Drama
  attributes:
    body: { level: 2 }
    heart: { level: 4 }
    mind: { level: 3 }
    spark: { level: 3 }
  description: |
    Montréal has never agreed on whose island it is. The Mohawk knew it long before the French came, or
    the British. The Church ran it until the 1960s, when the pews emptied and Québec set about running
    itself. We call that the Quiet Revolution. Fifty years on, we are still arguing about who "we" are.

    Mostly it works. The city prays in dozens of languages and does business in two. It also pays the
    Mafia for its concrete.

    You are SPVM police. Your unit gets the files that nobody else will sign for: the victim is a symbol,
    the suspect is a donor, and an arrest could start a riot. You are expected to keep the peace, whoever
    pays.
beliefs:
  - Absolute power corrupts the best natures
  - Those who bend do not break
  - You are your culture
  - The world must change
