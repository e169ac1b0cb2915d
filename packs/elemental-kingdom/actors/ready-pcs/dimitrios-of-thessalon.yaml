name: Dimitrios of Thessalon
type: pc
img: assets/portraits/elemental-kingdom/dimitrios-of-thessalon.svg
added: true
system:
  concept: A Hellan physician in the Flowing Order, who hunts Snatchers in order to cure them
  attributes:
    body: { level: 2 }
    heart: { level: 4 }
    mind: { level: 2 }
    spark: { level: 3 }
  influence: 4
  history:
    - question: Who could ruin you?
      answer: Emira caught me hiding one patient. She does not know about the cellar.
      aboutName: Emira Whitecape
    - question: Whom are you trying to heal?
      answer: Vesna. I think that losing her fire is the first healthy thing she has done in years.
      aboutName: Vesna of Kretar
    - question: Whom did you lose?
      answer: My husband drank from the fountain at Thessalon. He still comes to the riverbank to tell me how happy he is.
      aboutName: The Warped Snatchers
    - question: Whom could you not save?
      answer: A scout of the Mountain-herders, left out under the sky. I told him that help was coming. It took him a month to go cold, and he asked every day.
      aboutName: The Mountain-herders
  notes: |
    Dimitrios taught medicine in Thessalon until the morning his students came to class on all fours. He
    joined the Flowing Order because it was the only place to learn Hydrologos. He is gentle, funny and a
    fluent liar, and he wears gloves now. Hydrologos webs every warden's fingers in time, but in his case
    people would blame his birthplace. The Order credits him with ten kills.
    Seven are alive, and one has begun to grow her hair back.

    **Clashes.** [Vesna of Kretar](@actors/ready-pcs/vesna-of-kretar) wants her enemies dead,
    [Emira Whitecape](@actors/ready-pcs/emira-whitecape) counts mercy a danger, and
    [Orrun Seam-Listener](@actors/ready-pcs/orrun-seam-listener) cannot abide a kind lie.
beliefs:
  - Nobody is beyond saving
  - A kind lie is better than a cruel truth
  - Anger destroys whoever holds it
talents:
  - items/enchantments/flowing-order/hydrologos
  - items/talents/broad/evasion
  - items/enchantments/flowing-order/life
  - items/talents/common/snatchers
  - items/talents/common/philosophy
  - items/enchantments/flowing-order/healing-waters
  - items/talents/deep/snatcher-transformation
