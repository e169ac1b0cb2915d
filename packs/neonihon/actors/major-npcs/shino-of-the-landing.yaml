name: Shino of the Landing
type: majorNpc
img: assets/portraits/neonihon/shino-of-the-landing.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Porters Follow Her
  description: |
    A henomin porter, and Yohei's widow. Shino carried rice up the ramp for twenty years, one step behind him.
    Now she sits by his coffin with his carrying pole across her knees, and thanks each stranger who comes to
    tell her what he stood for.

    She corrects them with facts. "He bred crickets. He was afraid of heights. Thank you for coming."
