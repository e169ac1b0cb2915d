/** Bounds on what a command may carry, and on what commands can pile up. Each is far above real play. */
export const LIMITS = {
  /** Characters in a name or a label. */
  name: 200,
  /** Characters in a Setting's title. */
  title: 200,
  /** The most Influence that can be typed in. The rules have no cap (A6). */
  influence: 9999,
  /** Characters in a declaration, a Belief, an Agenda and the like. */
  text: 2000,
  /** Characters in the notes of the GM's prep. */
  notes: 20_000,
  /** Entries in any list. */
  list: 100,
  /** Characters in a whole command, as JSON. */
  command: 100_000,
  /** Levels of lists and objects within a command. */
  nesting: 16,
  /** Major NPCs in the world, beyond which the Table makes no more. */
  npcs: 500,
  /** Rounds of one Conflict. */
  rounds: 20,
  /** Commands of one user that wait for the referee. */
  waiting: 25,
  /** Moves of one user that wait for a GM to connect, or that came back and were not yet dismissed. */
  held: 20,
} as const;
