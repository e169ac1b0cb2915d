name: Ghurra Hill-Driver
type: majorNpc
img: assets/portraits/elemental-kingdom/ghurra-hill-driver.svg
added: true
system:
  pronouns: she/her
  strengths:
    - The Mountain Obeys Her
  description: |
    The Dwarf who drives the mountain. Ghurra has taken it out of its range against the ruling of the moot,
    and has not slept since the leaves fell. She stands in its doorway with a crook, blindfolded against the
    sky, and calls until the snow slides.

    "By root and by ore, I will have my son. I hear him. Why is he so tired?"
