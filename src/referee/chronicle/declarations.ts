/** Once a scene has ended, a declaration is on its card and in the record. Rewording either rewords both (E11). */
import { SYSTEM_ID } from "../../data/id";
import type { ConflictData } from "../../data/stored";
import { playChronicle, type Filed } from "../../rules/chronicle/play";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { copyOf, setWords, type Conflict } from "../../rules/conflict/state";
import { recordOf, type ConflictRecord } from "../../rules/conflict/record";
import { changesBetween, isEmpty, same } from "../changes";
import { contentOf } from "../conflict/content";
import type { Context, Effect } from "../desk";
import { entryOf } from "../table/journal";
import { uuidOf, type Stored, type WorldView } from "../world";
import { writesToRewrite, type Rewrite } from "./rewriting";
import { settingOfCard } from "../conflict/cards";

const conflictsIn = (record: ChronicleRecord): ConflictRecord[] =>
  "conflicts" in record ? record.conflicts : [];

/** A record doesn't name its card, so the two know each other by who declared what, and at what cost. */
function isSameConflict(one: ConflictRecord, other: ConflictRecord): boolean {
  const [first, second] = [one, other].map(({ sides, costs }) => [
    sides.map(({ actor, declarations, won }) => [actor, declarations, won]),
    costs.map(({ actor, influence, harm }) => [actor, influence, harm]),
  ]);
  return same(first, second);
}

/** The declarations that read differently in `after`, each with its side's place and its own. */
function rewordings(before: ConflictRecord, after = before) {
  return after.sides.flatMap(({ actor, declarations }, side) =>
    declarations
      .map((text, index) => ({ actor, side, index, text }))
      .filter(({ index, text }) => text !== before.sides[side]?.declarations[index]),
  );
}

/** The writes that bring the chat's cards in line with a corrected record. */
export function writesToCards({ world, t }: Context, setting: Stored, change: Rewrite): Effect[] {
  const corrected = conflictsIn(change.after);
  return conflictsIn(change.before).flatMap((before, place): Effect[] => {
    const words = rewordings(before, corrected[place]);
    const isItsCard = (card: ConflictData): boolean =>
      card.phase === "settled" &&
      [setting.uuid, ""].includes(card.setting) &&
      isSameConflict(recordOf(card), before);
    const card = words.length > 0 && world.list("ChatMessage", "conflict", isItsCard).at(-1);
    if (!card) return [];
    const conflict = copyOf(card.system);
    for (const { actor, index, text } of words) setWords(conflict, actor, index, text);
    const changes = { ...changesBetween("system", card.system, conflict), content: contentOf(t, conflict) };
    return [{ kind: "update", uuid: card.uuid, changes }];
  });
}

/** The latest page that tells of a Conflict, from this episode back, and the Conflict's place on it. */
function pageOf(
  world: WorldView,
  setting: Stored,
  latest: number,
  conflict: ConflictRecord,
): (Filed & { place: number }) | undefined {
  for (let episode = latest; episode > 0; episode--) {
    const entry = entryOf(setting, episode);
    for (const { _id, flags } of world.get(entry)?.pages?.toReversed() ?? []) {
      const { record }: { record?: ChronicleRecord | null } = flags[SYSTEM_ID] ?? {};
      if (!record) continue;
      const place = conflictsIn(record).findLastIndex((each) => isSameConflict(each, conflict));
      if (place >= 0) return { uuid: uuidOf("JournalEntryPage", _id, entry), record, place };
    }
  }
  return undefined;
}

/** The writes that bring the record in line with the card of a closed scene, which is about to be `conflict`. */
export function writesToConflictRecord(context: Context, card: ConflictData, conflict: Conflict): Effect[] {
  const { world, sender } = context;
  const setting = settingOfCard(world, card);
  const before = recordOf(card);
  const words = rewordings(before, recordOf(conflict));
  if (card.phase !== "settled" || words.length === 0 || !setting) return [];
  const { table } = setting.system;
  const page = pageOf(world, setting, table.episode, before);
  if (!page) return [];

  const lines = words.map(({ side, index, text }) => {
    return { path: `conflicts.${page.place}.sides.${side}.declarations.${index}`, text };
  });
  const situation = { table, recordAt: () => page.record, said: () => undefined, pages: () => [] };
  const corrected = playChronicle(situation, sender, { type: "correct", page: page.uuid, lines });
  const effects = corrected.changes.flatMap((each) =>
    each.type === "rewrite" ? writesToRewrite(context, setting, each) : [],
  );
  const changes = changesBetween("system.table", table, corrected.table);
  return isEmpty(changes) ? effects : [...effects, { kind: "update", uuid: setting.uuid, changes }];
}
