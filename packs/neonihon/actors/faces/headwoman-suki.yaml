name: Headwoman Suki
type: face
img: assets/portraits/neonihon/headwoman-suki.svg
system:
  strengths:
    - Sympathetic
    - Spotless Reputation
  weakness: Haunted by her Traumatic Past
  description: |
    Suki wears her hair tied back so that visiting officials have to look at the scars. She has never told
    a lie or missed a delivery, and even tax collectors find themselves wanting to help her. Her pride in
    Kanata is real. So is the memory of the night she was hurt, and the hiss of a suit's air valve can
    still stop her in the middle of a sentence.

    **She wants** Kanata to matter too much to be harmed again. **She says:** "You are welcome here.
    Please leave your helmet outside."

    The Face of [Kanata](@items/factions/kanata).
