name: NeoNihon
type: setting
img: assets/emblems/neonihon/setting.svg
system:
  genre: Shogunate Science Fiction
  attributes:
    body: { level: 2 }
    heart: { level: 4 }
    mind: { level: 3 }
    spark: { level: 3 }
  description: |
    The survey promised us a garden. We slept ten years to reach it, and in 2236 we woke above Shi
    Tateyama. The seas are close to boiling. The rain eats metal.

    So four corporations each took a mountaintop and built a city on it. But nothing grows on a
    mountaintop. Someone had to go down and farm, and since nobody could, we made somebody. We called them
    henomin. We gave them bodies that could bear the heat and a story about loyal peasants and noble
    lords, and we promised to keep them safe.

    They have kept their side of it.

    Now, in a village barn, someone is asking a question out loud for the first time. And out in the rain,
    where the maps say that nobody lives, something is counting our lights.
beliefs:
  - Technology will tame this world
  - We are nothing without our traditions
  - The greatest honour is to serve your clan
  - The secrets of this world will destroy us
