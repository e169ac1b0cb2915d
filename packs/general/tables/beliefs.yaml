name: Sample Beliefs
role: beliefs
added: true
description: For a PC or a Setting. Keep one if somebody at the table wants to argue with it.
results:
  - A promise outlives the reason for making it
  - Mercy only postpones the bill
  - Nobody is beyond forgiveness
  - Family comes before justice
  - A bad law is better than no law
  - The truth is owed to everyone, whatever it costs
  - A kind lie is a gift
  - People would rather be safe than free
  - Every fortune began as a theft
  - You deserve what you can hold on to
  - The dead have a claim on the living
  - The young owe the old nothing
  - Nothing changes until someone bleeds
  - Whoever strikes first has lost the argument
  - Some doors should stay shut
  - Ignorance has killed more people than malice
  - The gods repay every sacrifice
  - Doubt is holier than faith
  - Love excuses anything
  - Needing someone gives them a weapon
  - One life may be spent to save ten
  - Obeying an order makes it your own
  - Someone has to rule, and it should be the wisest
  - The crowd knows better than its leaders
  - Home is worth dying for
  - A border is only an old crime
  - A guest must never be turned away
  - You can't escape the place that raised you
  - Suffering makes us better
  - Happiness is the only honest ambition
  - Your name is worth more than your life
  - Only what you do unseen counts
  - Revenge is a duty
  - Peace is worth a humiliation
  - The land is not ours to improve
  - Whatever can be built should be
  - Charity keeps the poor in their place
  - Those who stand by share the guilt
  - Hope is a way of doing nothing
  - Beauty is as necessary as bread
