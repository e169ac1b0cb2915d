/** Works out what has happened in the game, by comparing each stored document with how it last stood. */
import type { ConflictData, SettingData } from "../../data/stored";
import { requireSystem } from "../../data/system";
import { pendingIn } from "../../referee/settlement";
import { isType, itemsOf, type Stored } from "../../referee/world";
import { recordOf } from "../../rules/conflict/record";
import type { Events } from "../../rules/events";
import type { Notice } from "../../rules/table/move";
import type { TablePhase } from "../../rules/table/state";

export type GameEvent = { [Name in keyof Events]: { name: Name; data: Events[Name] } }[keyof Events];

/** The notices that a stored settlement will post. They say what it is for, even if they never get posted. */
function noticesIn(setting: Stored): [id: string, notice: Notice][] {
  return (pendingIn(setting)?.effects ?? []).flatMap((effect): [string, Notice][] => {
    if (effect.kind !== "create") return [];
    const { _id, type, system } = effect.data;
    if (type !== "notice") return [];
    return [[_id, JSON.parse(requireSystem({ type, system }, "notice").notice) as Notice]];
  });
}

function eventsOf(notice: Notice, setting: string): GameEvent[] {
  if (notice.kind === "closed") {
    const { kind: _kind, ...scene } = notice.record;
    return [{ name: "sceneEnded", data: { setting, ...scene } }];
  }
  if (notice.kind !== "changed") return [];
  const { actor, name, belief, before, after, inspirer } = notice.record;
  const how = inspirer ? "inspiration" : "evolution";
  return [{ name: "beliefChanged", data: { actor, name, belief, before, after, how, inspirer } }];
}

/** The events of a Setting's table. Each waits until the settlement that brings it is over. */
class TableTracker {
  #last?: { episode: number; phase: TablePhase };
  /** By a key, as the same settlement may be seen many times. */
  readonly #due = new Map<string, GameEvent[]>();

  see(setting: Stored<SettingData>): GameEvent[] {
    const {
      uuid,
      system: { table, pending },
    } = setting;
    for (const [id, notice] of noticesIn(setting)) this.#due.set(id, eventsOf(notice, uuid));
    const { episode, phase } = table;
    if (this.#starts(episode, phase))
      this.#due.set("episode", [{ name: "episodeStarted", data: { setting: uuid, episode } }]);
    this.#last = { episode, phase };
    if (pending) return [];
    const events = [...this.#due.values()].flat();
    this.#due.clear();
    return events;
  }

  /** Whether the settlement under way gives this Belief this wording. */
  isRewriting(actor: string, belief: string, wording: string): boolean {
    return [...this.#due.values()].flat().some(({ name, data }) => {
      return (
        name === "beliefChanged" && data.actor === actor && data.belief === belief && data.after === wording
      );
    });
  }

  /** A GM who corrects the episode's number stays in the same phase, and starts nothing. */
  #starts(episode: number, phase: TablePhase): boolean {
    if (!this.#last || phase === this.#last.phase) return false;
    return this.#last.phase === "setup" || episode > this.#last.episode;
  }
}

export class Tracker {
  /** The UUIDs of the cards that may yet be settled. */
  readonly #unsettled = new Set<string>();
  /** Each Belief's wording, by its UUID. */
  readonly #wordings = new Map<string, string>();
  readonly #tables = new Map<string, TableTracker>();

  /** A document that is seen for the first time has not changed, so these bring no event. */
  constructor(atLoad: Stored[]) {
    for (const document of atLoad) this.see(document);
  }

  /**
   * Takes a person or a Conflict card as it now stands, and returns the events that were completed since it was
   * last seen.
   */
  see(document: Stored): GameEvent[] {
    if (isType(document, "conflict")) return this.#card(document);
    const rewordings = this.#rewordings(document);
    if (!isType(document, "setting")) return rewordings;
    const table = this.#tables.get(document.uuid) ?? new TableTracker();
    this.#tables.set(document.uuid, table);
    return [...rewordings, ...table.see(document)];
  }

  #card({ uuid, _id, system }: Stored<ConflictData>): GameEvent[] {
    if (system.phase !== "settled") this.#unsettled.add(uuid);
    else if (!system.pending && this.#unsettled.delete(uuid))
      return [{ name: "conflictSettled", data: { message: _id, ...recordOf(system) } }];
    return [];
  }

  #rewordings(person: Stored): GameEvent[] {
    const { uuid: actor, name } = person;
    return itemsOf(person, "belief").flatMap(({ uuid, _id: belief, name: after }): GameEvent[] => {
      const before = this.#wordings.get(uuid) ?? after;
      this.#wordings.set(uuid, after);
      if (before === after) return [];
      if ([...this.#tables.values()].some((table) => table.isRewriting(actor, belief, after))) return [];
      const data = { actor, name, belief, before, after, how: "rewording", inspirer: null } as const;
      return [{ name: "beliefChanged", data }];
    });
  }
}
