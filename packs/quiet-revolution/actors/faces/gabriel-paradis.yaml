name: Father Gabriel Paradis
type: face
img: assets/portraits/quiet-revolution/gabriel-paradis.svg
system:
  strengths:
    - Oratory
    - Faithful followers
  weakness: Arthritis
  description: |
    An old country priest with a mission to the city. For forty years he baptized, married and buried one
    small town in the north. He retired to Montréal to persuade it that marriage is for a man and a woman. He
    needs no microphone, and his followers would stand in sleet for him. He is gentle with anyone in front of
    him, and will not see what his sermons do to those who are not. His hands are so stiff that someone else
    must fasten his collar.

    He asks a question and waits, as he did behind the grille. "And since you threw us out, my child. Who
    visits your mother?"

    The Face of [the Catholic Conservatives](@items/factions/catholic-conservatives).
