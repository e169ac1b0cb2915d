import type { Context } from "../../../src/referee/desk";
import type { Stored } from "../../../src/referee/world";
import { subType } from "./spark";
import type { Copy, Named, Table } from "./rules/table";

export interface Surroundings extends Pick<Context, "sender" | "world" | "roll">, Pick<Table, "option"> {
  /** What an actor may be called, which for a hidden one is not its name. */
  nameOf: (actor: Stored, audience?: "everyone") => string;
  /** The actors of the campaign in play. */
  campaignActors: () => { uuid: string; type: string }[];
}

export const isCard = ({ uuid }: Stored): boolean => uuid.startsWith("ChatMessage.");

/** Hands out copies of documents, and remembers them so that the desk can see what a command changed. */
export class WorkingCopy implements Table {
  readonly copies = new Map<string, { type: string; before: Copy<object>; after: Copy<object> }>();
  readonly posted: { type: string; alias: string; system: object }[] = [];
  readonly isGM: boolean;
  readonly owns: Table["owns"];
  readonly roll: Table["roll"];
  readonly option: Table["option"];

  constructor(private readonly around: Surroundings) {
    ({ isGM: this.isGM, owns: this.owns } = around.sender);
    ({ roll: this.roll, option: this.option } = around);
  }

  copyOf<State>(stored: Stored<State>): Copy<State> {
    const { uuid, type, name } = stored;
    const system = stored.system as object;
    const before = isCard(stored)
      ? { uuid, name, ...this.#withCurrentNames(system) }
      : { uuid, name: this.around.nameOf(stored), ...system };
    const copy = this.copies.get(uuid) ?? { type, before, after: structuredClone(before) };
    this.copies.set(uuid, copy);
    return copy.after as Copy<State>;
  }

  /** Someone on a card may have been hidden or revealed since it was posted. One who is gone keeps their name. */
  #withCurrentNames(card: Partial<Named> & { sides?: object[] }): object {
    const actor = card.actor && this.around.world.get(card.actor);
    return {
      ...card,
      ...(actor && { name: this.around.nameOf(actor, "everyone") }),
      ...(card.sides && { sides: card.sides.map((side) => this.#withCurrentNames(side)) }),
    };
  }

  find<State>(type: string, uuid: string): Copy<State> | undefined {
    const known = this.copies.get(uuid);
    if (known?.type === subType(type)) return known.after as Copy<State>;
    const stored = this.around.world.get(uuid);
    return stored?.type === subType(type) ? this.copyOf(stored as Stored<State>) : undefined;
  }

  actors<State>(type: string): Copy<State>[] {
    const ofType = this.around.campaignActors().filter((actor) => actor.type === subType(type));
    return ofType.flatMap(({ uuid }) => this.find<State>(type, uuid) ?? []);
  }

  cards<State>(type: string, where: (card: State) => boolean): Copy<State>[] {
    return this.around.world.list("ChatMessage", subType(type), where).map((stored) => this.copyOf(stored));
  }

  post(type: string, { name }: { name: string }, system: object): void {
    this.posted.push({ type: subType(type), alias: name, system });
  }
}
