name: Embei Yukiko Mikisama
type: face
img: assets/portraits/neonihon/embei-yukiko-mikisama.svg
system:
  strengths:
    - Indigenous Botany
    - Bioengineering Technology
  weakness: Henomin Empathy
  description: |
    Embei's chief scientist, who must feed Fukuoka. Yukiko knows the day on which its granaries will be empty,
    and has moved that day back every year of her career. It has made her bitter. She sleeps in the greenhouse
    among her native specimens. Henomin reach her as yield figures, and faced with one who is grieving she
    repeats the figure.

    She omits greetings. "Two hundred and six days. You have used a minute of them. Go on."

    The Face of [Embei](@items/factions/embei).
