name: The Court on the Cloud Line
added: true
pages:
  - name: "Episode 2: For the GM"
    text: |
      Yohei has been dead for forty-seven days. The Supreme Court has sent one judge to Halfway House, the only
      place where both parties can breathe. He will sit for three days and answer one question: is a henomin a
      person in law?

      Your table knows the answer. Play to learn what it costs to get it written down. Every proof that would
      win the case is something that a PC has kept hidden.

      ## Before you begin

      Choose the ending nearest to yours. Each gives the court its own reason to sit. Where your first episode
      defeated an Agenda, mark that Agenda as settled in play.

      Ask the players of Nami and Sayuri whether they will have Koharu's treatment on stage. If either would
      rather not, leave out *Vitamins*. People alive today have had their descent searched and their bodies
      treated without consent, in Japan and elsewhere. Keep examinations off stage, and give the last word to
      whoever is being discussed.

      ## The proofs, and who pays

      | Proof | Who pays |
      |---|---|
      | A henomin was once tried and executed. Nobody tries goods | Kaede, Jinpachi and Otawa |
      | Henomin hearts fail at sixty, and Embei knew | Sayuri, and Nami's daughter |
      | Sesi listed colonists as equipment too | Goro |
      | Yohei wrote a letter | Hotaru88, and Shino |
      | Colonists carry the same native genes | Everyone who was sure of the difference |

      [Embei](@items/factions/embei) holds one card in return: Nami's accounts.

      ## The three days

      Open with *The form of the oath*. Go next to the proofs that belong to your own PCs; two are enough.
      *The children are awake* falls on the second night, and points to the next episode. The third day is
      Yohei's forty-ninth, when the family's mourning ends and the judge must rule.

      Everyone here is courteous, and everyone has been sent by someone. When an NPC makes a request, have them
      first name what they have done for the PC. When talk slows, Justice Ogawa calls a PC to the mat, and asks
      whom they serve.

      ## Empty places

      The secret of a retired or unplayed PC still stands. It arrives as a sealed statement, addressed to
      someone who is seated, who must decide whether to hand it in. A dead NPC's duty passes to their deputy or
      next of kin. If a PC has given up a Belief, let an NPC who learned it from them come to hold them to it.

      ## When the court rises

      The court may say yes, say no, or be spared from saying anything. Whichever it is, have a player tell you
      how the news is given to the people waiting in the yard.
episode:
  number: 2
  endings:
    - title: The coffin went up
      catalyst: |-
        Yohei rode to Kita City in a seat. A charge was laid. Embei answered in one line: no person died.
        The trial cannot go on until that line is ruled upon. The Supreme Court has sent a judge down to Halfway House, on the cloud line, for three days.
        Porters have been climbing since midnight to stand in the yard. You have each received a summons, with your name written correctly.
      focus:
        {
          faction: items/factions/guild,
          text: "Put a henomin's sworn word into the record of the Supreme Court",
        }
      agendas:
        - {
            faction: items/factions/kensei,
            text: Seal the record of every sentence that a Kensei has carried out below the clouds,
          }
        - { faction: items/factions/embei, text: Buy up the debts of every witness on the Guild's list }
        - {
            faction: items/factions/shirane,
            text: "Obtain a written apology from the Stair's crew, and from nobody above them",
          }
        - { faction: items/factions/kanata, text: "Lodge and feed the whole court, and refuse all payment" }
        - { faction: items/factions/dreamers, text: Have a machine's memory admitted as testimony }
        - {
            faction: items/factions/sesi,
            text: Recover every recording that was ever taken from its test crawlers,
          }
    - title: Yohei was buried at home
      catalyst: |-
        Yohei lies beside the river, and the rice is moving. The Guild had lost its case with its coffin. Then three hundred porters each bought a passenger's ticket, and were each refused.
        Three hundred complaints cannot be mislaid. The Supreme Court has sent a judge down to Halfway House, for three days, to rule whether a henomin is a person.
        The porters are in the yard, holding their tickets. You are called as witnesses.
      focus:
        { faction: items/factions/guild, text: Keep all three hundred porters from withdrawing their names }
      agendas:
        - { faction: items/factions/kensei, text: Post a sworn officer in every village that has a plaintiff }
        - { faction: items/factions/embei, text: Call in the seed loans of the plaintiffs' families }
        - {
            faction: items/factions/shirane,
            text: Make it an offence to sell a ticket to anyone who may not use it,
          }
        - { faction: items/factions/kanata, text: Be named the go-between for all petitions from the river }
        - { faction: items/factions/dreamers, text: Add the name of one machine to the list of plaintiffs }
        - {
            faction: items/factions/sesi,
            text: Take over the porters' work on the ramp while they are at court,
          }
    - title: The receipt was signed
      catalyst: |-
        Embei paid, and has its receipt. In Fukuoka a junior auditor declined to file it. Goods, she noted, cannot have a widow. Nor can they sign.
        Either the receipt is void, with every contract that a henomin ever marked, or a person signed it. The Supreme Court has sent a judge down to Halfway House, for three days, to say which.
        Embei has sent each of you a gift. The summons came underneath it.
      focus:
        {
          faction: items/factions/embei,
          text: Have every village put its mark to a new contract that no verdict can void,
        }
      agendas:
        - {
            faction: items/factions/guild,
            text: Teach one reader in every village before the new contracts arrive,
          }
        - {
            faction: items/factions/kensei,
            text: Refuse to collect any debt until the court has said who can owe one,
          }
        - {
            faction: items/factions/shirane,
            text: "Bring the auditor to Kita City, as a guest who may not leave",
          }
        - { faction: items/factions/kanata, text: "Sign first, in return for a place at a Kita school" }
        - {
            faction: items/factions/dreamers,
            text: Give sanctuary to the accounting mind that prompted the auditor,
          }
        - { faction: items/factions/sesi, text: Lend money to Embei against three of its valleys }
    - title: The strike was broken
      catalyst: |-
        The barges were cut apart, and forty porters were charged with riot. Their advocate did not deny it. She observed that only persons can riot.
        The clans must free the forty, or admit what they are. The Supreme Court has sent a judge down to Halfway House, for three days, to choose.
        The prisoners kneel in the yard, in the cold. They have asked to be found guilty. You are called as witnesses.
      focus: { faction: items/factions/kensei, text: Keep the forty prisoners in its own custody and alive }
      agendas:
        - { faction: items/factions/guild, text: Open its first granary to feed the prisoners' families }
        - {
            faction: items/factions/embei,
            text: Fill the prisoners' places on the ramp with conscripts from inland,
          }
        - { faction: items/factions/shirane, text: Suspend the Guild's charter for a year }
        - { faction: items/factions/kanata, text: Take over the Guild's rice contracts with Kita City }
        - {
            faction: items/factions/dreamers,
            text: Carry the prisoners' voices home each night over the suit radios,
          }
        - { faction: items/factions/sesi, text: Build a garrison at the foot of the Stair }
  npcs:
    - name: Justice Ogawa
      pronouns: he/him
      img: assets/portraits/neonihon/company-executive.svg
      strengths: [The Letter of the Law]
      description: |
        The judge whom the Supreme Court could spare. Ogawa Wataru carried his own bedding down the mountain,
        and pays for his own tea. He takes every word down by hand and reads it back. "Is that what you said?
        Is it what you meant? Then I will keep it."
      secret: >-
        The Board gave him the verdict before he left, and it is no. Shirane paid for his schooling and pays for
        his wife's nursing. At night he is writing a second verdict. He will read that one if a PC gives up
        something in his court that they could have kept.
    - name: Counsel Fujimoto
      pronouns: she/her
      img: assets/portraits/gallery/magnate.svg
      strengths: [Knows What You Owe]
      description: |
        Embei's advocate, who has never lost. Fujimoto Emi apologises before each question, and then asks it
        again until it is answered. She has brought her grandson, who is six, and a locked case that she does not let
        the porters carry.
      secret: >-
        The case holds proof that henomin carry native genes, to be opened on the third day if she is losing.
        She has not been told that colonists carry them too. Her grandson wakes before every storm, and she has
        dismissed two nurses for noticing.
    - name: Yae of the Reeds
      pronouns: she/her
      img: assets/portraits/neonihon/old-boatwoman.svg
      strengths: [Delivered Half the River]
      description: |
        A henomin midwife, and the Guild's first witness. Yae is fifty-nine, loud, and done with bowing. She
        ties a knot for every birth and cuts it at the death, and has brought eleven baskets of cord. "Speak up,
        boy. You had lungs when I met you."
      secret: >-
        Her cords show that few henomin pass sixty. Also, it was her boat that emptied Otawa's tithe barn in a
        hungry year. Jinpachi's brother burned the barn so that nobody would count it. She swore to him that she
        would never tell, and the village is still liable for the rice.
    - name: Koharu of Kanata
      pronouns: she/her
      img: assets/portraits/neonihon/village-girl.svg
      strengths: [Checks the Arithmetic]
      description: |
        Nami's daughter, who is eleven. The Guild has brought her to do long division before the judge. She
        thinks this a stupid test, and has prepared a harder one for him. She asks "How do you know?" of
        everyone, and waits.
      secret: >-
        She read the number on the vial and knows that it is no vitamin. She has also set the money saved for her schooling against her mother's earnings. She has said nothing about either, because she believes that she is too
        expensive to complain.
  frames:
    - title: The form of the oath
      place: Halfway House
      cast: [Justice Ogawa, Yae of the Reeds, Counsel Fujimoto]
      platform: The dining room of Halfway House, cleared for the court. Colonists sweat on one side of a chalk line. Henomin shiver on the other.
      tilt: A henomin may be heard only after reciting the oath of service, "I am my lord's, and my word is his." Yae will not say it. The clerk brings a tag, to enter her as an exhibit.
      question: On what terms is Yae heard?
      note: Ogawa will accept any oath that a PC stands surety for, with their own office or goods. If Yae is gone, a henomin PC is called first.
      aims:
        - We are nothing without our traditions
        - An oath binds you even when it is wrong
        - An oath you were born into is no oath at all
        - Our customs are ours whoever invented them
        - Loyalty is a leash
        - My people deserve respect
        - Respect must be earned
    - title: The empty barn
      place: Halfway House
      cast: [actors/faces/speaker-sakhalin, Yae of the Reeds]
      platform: The storeroom, after the first day. The Guild's papers are spread over the pickle tubs. One bears a Kensei's seal.
      tilt: It is the death sentence of Jinpachi's brother, and it calls him "a man of sound mind". It could win the case, if someone will swear that the sentence was just.
      question: Will you swear that he deserved it?
      note: Reopening the file will show who emptied the barn, and Otawa will owe the rice. Yae tells this only to stop them. Without Kaede or Jinpachi, any witness to the execution can swear, and a PC was one.
      aims:
        - An oath binds you even when it is wrong
        - No one deserves a second chance
        - Nothing is won by asking politely
        - The truth must be delivered whoever it hurts
        - The many must come before the few
        - The honourable life is the only one worth living
    - title: Vitamins
      place: Halfway House
      cast: [Koharu of Kanata, actors/faces/embei-yukiko-mikisama]
      platform: The drying room, among hanging suits. Embei's chief scientist has listened to Koharu's heart, and has asked for the door to be shut.
      tilt: Someone has mended it. Yukiko can do the same for every henomin child, if the doctor confesses and the girl spends a year in Fukuoka. Koharu sets an empty vial on the bench. "How do you know it worked?"
      question: Who decides what happens to Koharu?
      note: Henomin hearts fail at about sixty; Sayuri's correction works. Koharu will go if she is asked and told everything, and will run if she is sent. She comes to no harm here. Any Embei doctor can make Yukiko's offer.
      aims:
        - Technology will tame this world
        - Some truths are too cruel to tell
        - Anything broken can be engineered better
        - My family comes before any cause
        - The truth must be delivered whoever it hurts
        - This world belongs to those who work it
        - Emotions are more important than facts
    - title: One gift in ten
      place: Halfway House
      cast: [Counsel Fujimoto]
      platform: The upstairs room, rented for one hour. Counsel Fujimoto pours for each guest herself, henomin first.
      tilt: She has Kanata's list of gifts sent, and the clans' list of gifts received. She will burn both if one of you tells the court that the villages are content. Otherwise Headwoman Suki answers for the theft.
      question: Who pays for the missing gifts?
      note: Nami took them, for school fees. If nobody plays her, she has begged a PC for help on the stairs. Fujimoto keeps any bargain exactly.
      aims:
        - The greatest honour is to serve your clan
        - A bad bargain beats a good war
        - My family comes before any cause
        - No one deserves a second chance
        - Nothing is won by asking politely
        - Men will never hurt my little sister Suki again
        - Suki, my love, is worth any sacrifice
    - title: Six hours of seal
      place: The seventh pylon
      cast: [actors/faces/speaker-sakhalin, actors/faces/kensei-haruka]
      platform: A crawler parked under the seventh pylon, lamps off. The Speaker has been carried down to it in a chair, to ask for the return of a favour.
      tilt: She needs Goro's recording, in which Sesi calls five dying colonists "the equipment". Whoever vouches for it must say where he has been since. Haruka is outside, hunting the driver from the raid on Kanata.
      question: Does the driver come forward?
      note: The recording shows every colonist that the word can be used of them too. If nobody plays Goro, he gives it to a PC, and asks for one night's start. Any Guild elder can ask, and any Kensei can hunt.
      aims:
        - Loyalty is a leash
        - Anyone can become someone better
        - No one deserves a second chance
        - Only the sword keeps the peace
        - Violence is always a failure
        - An oath you were born into is no oath at all
    - title: The children are awake
      place: Halfway House
      cast: [actors/faces/kensei-haruka, Counsel Fujimoto, Koharu of Kanata]
      platform: The yard on the second night, under a clear sky. Nine children have left their beds and stand facing the Standing Storm. Eight are henomin.
      tilt: The ninth is Counsel Fujimoto's grandson. An order comes by radio to take "all affected stock" into quarantine. She asks you, very low, to say that you counted eight.
      question: How many children did you see?
      note: This is the way to the Mystery's answer. The children are well; they felt the storm shift. The knot in Hotaru88's satchel turns to point the same way. If Fujimoto is gone, the boy is the judge's nephew.
      aims:
        - Technology will tame this world
        - The truth must be delivered whoever it hurts
        - The land has a soul and no owner
        - Only the sword keeps the peace
        - Some truths are too cruel to tell
        - We should never have come to this world
        - Danger always strikes when everything seems fine
        - The will of the kami must be obeyed
    - title: The forty-ninth day
      place: The seventh pylon
      cast: [actors/major-npcs/shino-of-the-landing, actors/major-npcs/ishikawa-ren]
      platform: The ledge where Yohei fell, at dawn on the last day of mourning. Shino has brought incense, and his crickets in their cage.
      tilt: The Guild wants Yohei's last letter read in court, to prove that he had a heart. Shino asks you to burn it. Ren has come up the path uninvited, and waits with his helmet bowed to the rock.
      question: Who may hear what Yohei wrote?
      note: Keep whatever your table has said about the letter. Otherwise it admits that he was afraid every day, and stayed on the sling for Shino's sake. Ren has come to apologise, and asks for nothing. Yohei's sister can stand for Shino.
      aims:
        - We are nothing without our traditions
        - The truth must be delivered whoever it hurts
        - Our customs are ours whoever invented them
        - Anyone can become someone better
        - No one deserves a second chance
        - Nothing is won by asking politely
        - Emotions are a sign of weakness
    - title: Two verdicts
      place: Halfway House
      cast: [Justice Ogawa, Counsel Fujimoto]
      platform: The kitchen, an hour before the court rises. Justice Ogawa is washing his own cup. Two sealed papers lie on the rice bin.
      tilt: One will ruin him, and the Board may answer it with soldiers. The other will not. Fujimoto brings a third way, half the quota for ten years if the case is dropped. He asks what you would have him do.
      question: What is read out in the yard?
      note: Ask each PC what they have paid so far, and let that weigh with him. If Ogawa is gone, his clerk has both papers and the seal.
      aims:
        - The greatest honour is to serve your clan
        - An oath binds you even when it is wrong
        - Nothing is won by asking politely
        - Violence is always a failure
        - A bad bargain beats a good war
        - The many must come before the few
        - Loyalty is a leash
  mystery:
    page: journal/mysteries#what-else-is-in-the-henomin
    answer: |-
      Native life, and it is in everyone. Embei's first director put the same genes into the landing vaccine, because colonists were dying, and told nobody, because they would have refused. It has passed to their children, who can feel a storm move.
      Any test that shuts out the henomin shuts out the judge. A doctor with a drop of blood from each side of the chalk line can show it in an hour.
      This can win the case. Let Yae say what is wrong with winning so: she was a person before anyone looked at her blood.
