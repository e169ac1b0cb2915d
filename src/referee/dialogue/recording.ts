/** Puts a scene's lines in its record when it ends, and keeps them when that is undone. */
import type { SettingData } from "../../data/stored";
import { dialogueIn, type SpokenLine } from "../../rules/dialogue/lines";
import type { TableChange } from "../../rules/table/move";
import type { InterludeRecord } from "../../rules/table/records";
import type { Scene, TableState } from "../../rules/table/state";
import { paragraphs } from "../../util/html";
import { campaignOf } from "../campaign";
import type { Rewrite } from "../chronicle/rewriting";
import type { Context, Effect } from "../desk";
import { idIn, uuidOf, type Stored } from "../world";
import { holdsAnything } from "../../rules/table/closing";

/** The page that holds a scene's lines once they have left the chat, until the scene has its record. */
export function pageSoFar(table: TableState, scene: Scene, dialogue: SpokenLine[]): InterludeRecord {
  // What is said in Reflecting comes after the last scene, and the story may end there.
  const isInterlude = table.phase === "reflecting" && !table.reopened && !holdsAnything(scene);
  const page: InterludeRecord = { kind: "interlude", episode: table.episode, conflicts: [], dialogue };
  return isInterlude ? page : { ...page, soFar: scene.number };
}

/** Adds a scene's lines to the record of that kind among the changes, or else to a new interlude. */
function withLinesRecorded(
  { world, newId }: Context,
  setting: Stored<SettingData>,
  scene: Scene,
  kind: "scene" | "interlude",
  changes: TableChange[],
): TableChange[] {
  const { lines, page } = world.dialogue(setting.uuid, scene);
  const { serial } = scene;
  const dialogue = lines.length > 0 && { dialogue: lines };
  const told = changes.map((change): TableChange =>
    change.type === "record" && change.record.kind === kind
      ? { ...change, serial, record: { ...change.record, ...dialogue } }
      : change,
  );
  if (dialogue && told.every((change, index) => change === changes[index])) {
    const { episode } = setting.system.table;
    told.push({
      type: "record",
      id: newId(),
      serial,
      record: { kind: "interlude", episode, conflicts: [], ...dialogue },
    });
  }
  return page ? [...told, { type: "retract", id: idIn(page.uuid), episode: page.record.episode }] : told;
}

/** An undone Closing takes the record back. The lines that only it had get a page of their own. */
function pageOfReopened({ world, newId }: Context, setting: Stored, table: TableState): TableChange[] {
  const { scene } = table;
  const { lines, inChat } = world.dialogue(setting.uuid, scene);
  const safe = new Set(inChat.map(({ message }) => message));
  const cleared = lines.filter(({ message }) => !safe.has(message));
  if (cleared.length === 0) return [];
  return [{ type: "record", id: newId(), serial: scene.serial, record: pageSoFar(table, scene, cleared) }];
}

/**
 * Whether a move leaves an episode's opening Advancing, and lines were said there. They belong before the first
 * scene, so that scene takes a new serial, and they become an interlude.
 */
export function endsOpeningTalk(
  { world }: Context,
  setting: Stored<SettingData>,
  after: TableState,
): boolean {
  const { phase, scene, lastClosing, reopened } = setting.system.table;
  if (phase !== "advancing" || after.phase === "advancing") return false;
  // The GM may have come back to Advancing from a scene, whose lines must stay with it.
  if (lastClosing || reopened || holdsAnything(scene)) return false;
  return world.dialogue(setting.uuid, scene).lines.length > 0;
}

/** A move's changes, with what it means for the dialogue. `after` is the table as the move leaves it. */
export function withDialogue(
  context: Context,
  setting: Stored<SettingData>,
  after: TableState,
  changes: TableChange[],
): TableChange[] {
  const before = setting.system.table;
  if (after.closings < before.closings) return [...pageOfReopened(context, setting, after), ...changes];
  if (after.scene.serial === before.scene.serial) return changes;
  if (after.closings === before.closings)
    return withLinesRecorded(context, setting, before.scene, "interlude", changes);
  const ended = withLinesRecorded(context, setting, before.scene, "scene", changes);
  // The episode may end with a reopened scene, and then the one that had begun after it ends too.
  const next = after.episode !== before.episode && before.reopened?.next;
  return next ? withLinesRecorded(context, setting, next, "interlude", ended) : ended;
}

/** A line that is corrected or removed in the chronicle leaves its old words in no message (E11). */
export function writesToMessages({ world }: Context, setting: Stored, { before, after }: Rewrite): Effect[] {
  const texts = new Map(dialogueIn(after).map(({ message, text }) => [message, text]));
  return dialogueIn(before).flatMap((line): Effect[] => {
    const text = texts.get(line.message);
    const message = text !== line.text && world.get(uuidOf("ChatMessage", line.message));
    // A campaign that was restored from a file has the ids of the original's messages.
    if (!message || campaignOf(message) !== setting.uuid) return [];
    const { uuid } = message;
    return [
      text ? { kind: "update", uuid, changes: { content: paragraphs(text) } } : { kind: "delete", uuid },
    ];
  });
}
