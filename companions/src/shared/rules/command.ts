/** Commands are declared as Spark's own are, and read by the kit's `commandReader`. */
import * as v from "valibot";
import type { Command, Field, FieldKinds, Fields } from "../../../../src/rules/command";
import type { Copy, Table } from "./table";

/** What a command is played on: the actor or card that it was sent to, and the world around it. */
export interface Move<State> {
  state: Copy<State>;
  table: Table;
}

type Declared<State, F extends Fields> = Command<Move<State>, F> & { gmOnly?: true };

/** One sub-type's commands, by their `type`. */
export type Commands<State> = Record<
  string,
  { gmOnly?: true; fields: (is: FieldKinds) => Fields; play: (move: Move<State>, command: never) => void }
>;

/** Gives the function that declares one sub-type's commands. It only serves to infer their types. */
export function commandsFor<State>() {
  return <F extends Fields>(declared: Declared<State, F>): Declared<State, F> => declared;
}

/** The most Grit or Prana that a command may name. */
export const MOST = 999;

/** Text that may be left out. */
export const words = (is: FieldKinds): Field<string> => is.withDefault(is.text, "");
/** False unless it is given. */
export const flag = (is: FieldKinds): Field<boolean> => is.withDefault(is.flag, false);
/** One of the two sides of a card. */
export const side = v.picklist([0, 1]);

/** Positions in a list, each at most once. */
export function indexes(most: number): Field<number[]> {
  const position = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const distinct = v.check((list: number[]) => new Set(list).size === list.length);
  return v.optional(v.pipe(v.array(position), v.maxLength(most), distinct), []);
}

export type SideIndex = 0 | 1;
export const SIDES = [0, 1] as const;
export const other = (index: SideIndex): SideIndex => (index === 0 ? 1 : 0);
