/** Ties, wherever they are kept: in a setting, on the worksheet, at the Table, in the prep or on the map. */
import type { Translate } from "../util/text";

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

type NamedTie = Pick<Tie, "text" | "mutual"> & { fromName: string; toName: string };

/** "The Guild secretly funds the Saika", or for a mutual tie "The Guild and the Saika are old rivals". */
export function tieSentence(t: Translate, { fromName, toName, text, mutual }: NamedTie): string {
  return t(mutual ? "Tie.Both" : "Tie.OneSided", { from: fromName, to: toName, text });
}
