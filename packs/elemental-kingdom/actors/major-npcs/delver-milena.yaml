name: Milena
type: majorNpc
img: assets/portraits/elemental-kingdom/delver-milena.svg
added: true
system:
  pronouns: she/her
  strengths:
    - Fighting in the Dark
  description: |
    The woman who digs the camp's latrines. She came in the autumn, alone, and asked for the work that
    nobody else would do. She has a soldier's shoulders and needs no lantern. She goes the long way round
    the fever tent.

    Ask her anything and she looks at her spade. "Ground's hard," she says.
