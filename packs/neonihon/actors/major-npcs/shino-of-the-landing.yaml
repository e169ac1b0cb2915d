name: Shino of the Landing
type: majorNpc
img: assets/portraits/neonihon/shino-of-the-landing.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Porters Follow Her
  description: |
    A henomin porter, and Yohei's widow. Shino has carried rice up the loading ramp for twenty years, one
    step behind Yohei, and has the shoulders to show for it. Since he fell she has sat beside his coffin
    with his carrying pole across her knees. Strangers keep coming to tell her what he stands for. He stood
    for very little: he bred crickets, and was afraid of heights.

    **She wants** to take her husband home. **She says:** "You all say his name so nicely now."
