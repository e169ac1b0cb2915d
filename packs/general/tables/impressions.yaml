name: Minor NPC Impressions
role: impressions
description: What the PCs notice about a stranger. Give that stranger a name, and you have a Major NPC. The last nine retell the author's, and the rest were written for this system.
results:
  - A tall woman who stoops for doorways that she would clear easily
  - An old man with a child's drawing pinned inside his coat
  - A breathless youth in a uniform cut for someone broader
  - A cook with burn-spotted arms, who feeds people instead of answering them
  - Someone in a fine coat and ruined shoes
  - A girl who repeats your last three words before she replies
  - A heavy, graceful man who hums while other people talk
  - A grandmother who counts her change twice and your fingers once
  - A guard with a streaming cold and a great wish to be elsewhere
  - A one-armed porter who resents being helped and being overlooked
  - A clerk with inky lips, who whispers even out of doors
  - A man in fresh mourning who keeps forgetting not to smile
  - A sunburnt traveller who always takes the seat facing the door
  - A woman who talks with quick hands and watches your mouth
  - A furious young mother who has been kept waiting since dawn
  - A boy carrying a live hen as if it were a summons
  - Someone with a gambler's smile and nails bitten to the quick
  - A drover who laughs like a gate and slaps every back in reach
  - A labourer, grey with dust, who quotes poetry and gets it right
  - A soft-voiced stranger who smells of smoke and asks after your mother
  - A thin young man who cannot keep still, and has not slept in days
  - A man as wide as the doorway, tattooed across the brow
  - A gentleman who coughs drily into magnificent side-whiskers
  - A plump man who steers his wheelchair one-handed, and never stops smiling
  - Someone striking in a red dress, at ease with leaving you to guess
  - A teenage girl in hand-me-downs, looking at nothing for a long time
  - A full-figured woman whose voice sets her big gold earrings swinging
  - A woman in a formidable suit, who speaks so softly that the room waits
  - A silver-haired woman whose face has been creased by laughing
