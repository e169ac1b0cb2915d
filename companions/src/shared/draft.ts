import type { Context } from "../../../src/referee/desk";
import type { Stored } from "../../../src/referee/world";
import { subType } from "./id";
import type { Copy, Table } from "./rules/table";

export interface Surroundings extends Pick<Context, "sender" | "world" | "roll">, Pick<Table, "option"> {
  /** What an actor may be called, which for a hidden one is not its name. */
  nameOf: (actor: Stored) => string;
}

export const isCard = ({ uuid }: Stored): boolean => uuid.startsWith("ChatMessage.");

/** A table that hands out copies, and remembers them so that the desk can see what a move changed. */
export class Draft implements Table {
  readonly seats = new Map<string, { type: string; before: Copy<object>; after: Copy<object> }>();
  readonly posted: { type: string; alias: string; system: object }[] = [];
  readonly isGM: boolean;
  readonly owns: Table["owns"];
  readonly roll: Table["roll"];
  readonly option: Table["option"];

  constructor(private readonly around: Surroundings) {
    ({ isGM: this.isGM, owns: this.owns } = around.sender);
    ({ roll: this.roll, option: this.option } = around);
  }

  seat<State>(stored: Stored<State>): Copy<State> {
    const { uuid, type, system } = stored;
    const name = isCard(stored) ? stored.name : this.around.nameOf(stored);
    const before = { uuid, name, ...system };
    const seat = this.seats.get(uuid) ?? { type, before, after: structuredClone(before) };
    this.seats.set(uuid, seat);
    return seat.after as Copy<State>;
  }

  find<State>(type: string, uuid: string): Copy<State> | undefined {
    const known = this.seats.get(uuid);
    if (known?.type === subType(type)) return known.after as Copy<State>;
    const stored = this.around.world.get(uuid);
    return stored?.type === subType(type) ? this.seat(stored as Stored<State>) : undefined;
  }

  all<State>(documentName: string, type: string): Copy<State>[] {
    return this.around.world.list<State>(documentName, subType(type)).map((stored) => this.seat(stored));
  }

  post(type: string, { name }: { name: string }, system: object): void {
    this.posted.push({ type: subType(type), alias: name, system });
  }
}
