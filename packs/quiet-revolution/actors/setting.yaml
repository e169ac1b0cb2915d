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
    Nearly four million people live on and around this island, and they have never agreed on whose it is.
    The Mohawk knew it long before the French built a fort here. The British took it from the French. The
    Church ran what the British left alone, until in the 1960s the pews emptied and Québec set about
    running itself. We call that the Quiet Revolution. Fifty years on, we are still arguing about who "we"
    are.

    Mostly it works. Montréal prays in dozens of languages, does business in two, and puts on a festival
    at the least excuse. It also pays the Mafia for its concrete, and everyone knows a shop that burned.

    You are the police. Your unit gets the files that nobody else will sign for: the victim is a symbol,
    the suspect is a donor, and an arrest could start a riot. You investigate, you negotiate, and you are
    expected to keep the peace whatever it costs, and whoever pays.

    It is ten past six on a February morning. Students are gathering in the métro. A restaurant is still
    smoking in Saint-Laurent, and the water from the hoses has frozen over the door. The phone on your
    desk is ringing, and it is the minister's office, hoping that you will be discreet.
beliefs:
  - Absolute power corrupts the best natures
  - Those who bend do not break
  - You are your culture
  - The world must change
