/** Ties, wherever they are kept: in a setting, on the worksheet, at the Table, in the prep or on the map. */

/** The two ends of a tie. They are ids or UUIDs, and in a setting file the Factions' names. */
export interface Pair {
  from: string;
  to: string;
}

/** Reads "`from` and `to` `text`" if it is mutual, and otherwise "`from` `text` `to`". */
export interface Tie extends Pair {
  text: string;
  mutual: boolean;
}

/** Whether a tie joins these two, whichever way it points. */
export function joins(tie: Pair, { from, to }: Pair): boolean {
  return (tie.from === from && tie.to === to) || (tie.from === to && tie.to === from);
}

export function touches({ from, to }: Pair, end: string): boolean {
  return from === end || to === end;
}
