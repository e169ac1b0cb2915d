name: History Questions
role: history
added: true
description: Answer with another PC, or with a Faction where the question asks for one. Each answer is worth 1 Influence, up to 6.
results:
  - Who saw you at your worst, and stayed?
  - Who took the blame for something that you did?
  - Whose good opinion do you want, and why don't you have it?
  - Who talked you out of something that you still wish you had done?
  - Who knows the name, or the life, that you left behind?
  - To whom did you make a promise that you can no longer keep?
  - Who loved the same person as you, and how did that end?
  - Whose Belief frightens you, and what have you seen it make them do?
  - Which Faction fed you when nobody else would, and what does it expect?
  - Which Faction took something from your family?
  - Which Faction turned you away, and what reason did it give?
  - Which Faction believes, wrongly, that you are loyal to it?
  - Which Faction has someone you love in its ranks?
  - Which Faction did you once do a job for that still keeps you awake?
  - Which Faction would pay well for something that you know?
  - Which Faction is right, though you would never say so aloud?
