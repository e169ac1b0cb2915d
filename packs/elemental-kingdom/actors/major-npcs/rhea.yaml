name: Rhea
type: majorNpc
img: assets/portraits/elemental-kingdom/rhea.svg
added: true
system:
  pronouns: she/her
  strengths:
    - Knows Every Gap in the Camp
  description: |
    A refugee girl of ten, who looks after the stone. Rhea walked from the Hellan border with a family that
    was not hers. She empties the buckets in the fever tent, in return for sleeping there. It was she who
    found out that the stone gets warmer if you sing to it. She calls it Loaf, and has knitted it a hat.

    She bites, and she makes grown people spit on their promises. "Swear. No, properly."
