import { isDeepStrictEqual } from "node:util";
import { opensDocument, isWaiting, type HeldMove } from "../../../../src/referee/held";
import { forecastOf } from "../lone-referee";
import { Replica, type Entry } from "./replica";
import type { Server } from "./server";
import type { Tab } from "./tab";

/** What a player's screens show of a world: the Table, everyone's numbers, and these cards. */
function shownOf(world, cards: string[]) {
  const numbers = ({ system: { influence, attributes, takenOut } }) => ({ influence, attributes, takenOut });
  const setting = world.setting();
  const people = [setting, ...setting.system.table.roster.map(({ actor }) => world.get(actor))];
  const conflicts = cards.map((uuid) => {
    const leftOut = { requests: undefined, pending: undefined, format: undefined, recorded: undefined };
    return { ...world.get(uuid)?.system, ...leftOut };
  });
  return JSON.parse(JSON.stringify([setting.system.table, people.map(numbers), conflicts]));
}

export const viewOf = (world: Replica) =>
  forecastOf(world, world.held.values(), ({ user }) => ({
    id: user,
    isGM: false,
    owns: (uuid) => world.get(uuid)?.ownership?.[user] === 3,
  }));

/** What the players saw after the last move of an absence must be what the referee then stores. */
export class ViewsAudit {
  /** The world as the last held move left it. There is none if anything but the held moves has changed it since. */
  #before?: Replica;
  #absences: { before: Replica; after: Replica; returned: Set<string> }[] = [];
  #returned = new Set<string>();

  constructor(private readonly server: Server) {}

  follow(entry: Entry, referee?: Tab) {
    const { world, tabs } = this.server;
    if (!("store" in entry)) {
      const isNewCard = entry.document?.type === "conflict" && !this.#before?.get(entry.uuid);
      if (isNewCard) this.applied(entry.document._id);
      if (!referee) this.#before = undefined;
    } else if (entry.store === "settings") this.#before = undefined;
    else if (entry.store === "held" && referee) this.#played(entry.key, entry.value as HeldMove);
    else if (entry.store === "held" && (entry.value || !this.#returned.has(entry.key))) {
      const isQuiet = !tabs.some((tab) => tab.isGM && tab.alive) && world.unsettled().length === 0;
      this.#before = isQuiet ? new Replica(world) : undefined;
      this.#returned = new Set();
    }
  }

  applied(id: string) {
    if (!this.#before?.held.has(id)) this.#before = undefined;
  }

  #played(id: string, returned?: HeldMove) {
    const { world } = this.server;
    // No view can know that a write will fail.
    if (returned?.refusal.key === "Referee.Refusal.Failed") this.#before = undefined;
    if (returned) this.#returned.add(id);
    if (!this.#before || [...world.held.values()].some(isWaiting)) return;
    this.#absences.push({ before: this.#before, after: new Replica(world), returned: this.#returned });
    this.#before = undefined;
  }

  async discrepancy() {
    for (const { before, after, returned } of this.#absences) {
      const moves = [...before.held.values()].filter(isWaiting);
      const cards = moves.filter(({ desk }) => desk === "conflict").map(({ target }) => target);
      const { world, misfits } = await viewOf(before);
      this.server.count("viewsCompared");
      if (moves.some(opensDocument)) this.server.count("heldConflicts");
      if (!isDeepStrictEqual(shownOf(world, cards), shownOf(after, cards)))
        return "A view was not what was then stored.";
      if ([...misfits.keys()].some((id) => !returned.has(id)))
        return "A move was shown as come back, and was played.";
    }
    return undefined;
  }
}
