import { holdTable, sendTable } from "../../campaign/table/commands";
import { world } from "../../foundry/world";
import { isType, itemsOf, type Stored } from "../../referee/world";
import type { TablePhase } from "../../rules/table/state";
import { openTable } from "./window";

/** What `table.view` gives. `people` are those present: the Setting, then the PCs. */
export interface TableView {
  episode: number;
  phase: TablePhase;
  people: { actor: string; tokens: number }[];
}

function tokensOn(person: Stored): number {
  return itemsOf(person, "belief").filter(({ system }) => system.token).length;
}

/** `game.system.api.table` */
export const tableApi = {
  open: openTable,
  send: sendTable,
  hold: holdTable,

  view(): TableView {
    const setting = world.setting();
    if (!setting) return { episode: 1, phase: "setup", people: [] };
    const { episode, phase, roster } = setting.system.table;
    const pcs = roster
      .filter(({ actor, present }) => present && !setting.system.setup.creating.includes(actor))
      .map(({ actor }) => world.get(actor))
      .filter((actor) => isType(actor, "pc"))
      .filter(({ system }) => !system.retired || system.lastScene);
    const people = [setting, ...pcs].map((person) => ({ actor: person.uuid, tokens: tokensOn(person) }));
    return { episode, phase, people };
  },
};
