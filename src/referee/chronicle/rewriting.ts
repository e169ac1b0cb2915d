/** Takes a record's old words out of its journal page, and out of the notices that told the chat of it (E11). */
import { SYSTEM_ID } from "../../data/id";
import { parseNotice } from "../../data/records";
import { passageOf } from "../../rules/chronicle/passages";
import type { ChronicleChange, Filed } from "../../rules/chronicle/play";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { dialogueIn } from "../../rules/dialogue/lines";
import type { Notice } from "../../rules/table/move";
import { PARTS } from "../../rules/table/state";
import { same } from "../changes";
import type { Context, Effect } from "../desk";
import { writesToRevelations, writesToReword, wordsOfNotice } from "../table/notices";
import { flagFor } from "../table/journal";
import { idIn, isType, uuidOf, type Stored } from "../world";
import { asShown, recordWithout } from "./hidden";
import { hasNotes, rewrittenPage } from "./page-text";

export type Rewrite = Extract<ChronicleChange, { type: "rewrite" }>;

function writeToPage(context: Context, setting: Stored, { uuid, before, after }: Rewrite): Effect {
  const { t, world } = context;
  const content = world.get(uuid)?.text?.content ?? "";
  const isEmpty =
    after.kind === "quotations"
      ? after.lines.length === 0
      : after.kind === "interlude" && after.conflicts.length + dialogueIn(after).length === 0;
  if (isEmpty && !hasNotes(t, content, before)) return { kind: "delete", uuid };
  const changes = {
    "text.content": rewrittenPage(t, content, before, asShown(context, setting, after)),
    [`flags.${SYSTEM_ID}.${flagFor(after)}`]: after,
  };
  return { kind: "update", uuid, changes };
}

function noticeWith(json: string, record: ChronicleRecord): Notice | undefined {
  const notice = parseNotice(json);
  // The chat has the dialogue already.
  if (notice?.kind === "closed" && record.kind === "scene")
    return { ...notice, record: { ...record, dialogue: undefined } };
  if (notice?.kind === "changed" && record.kind === "belief") return { ...notice, record };
  if (notice?.kind !== "advanced" || record.kind !== "agenda") return undefined;
  const picks = notice.picks.map((pick, index) => ({ ...pick, ...record.picks[index] }));
  return { ...notice, card: { ...notice.card, lines: record.lines }, picks };
}

/** A page and its notice share their id. Like the page's text, its `content` leaves out what is hidden. */
function writesToNotice(context: Context, setting: Stored, { uuid, after }: Rewrite): Effect[] {
  const message = context.world.get(uuidOf("ChatMessage", idIn(uuid)));
  if (!isType(message, "notice")) return [];
  const whole = noticeWith(message.system.notice, after);
  const shown = noticeWith(message.system.notice, asShown(context, setting, after));
  if (!whole || !shown) return [];
  const changes = { ...wordsOfNotice(context, whole), content: wordsOfNotice(context, shown).content };
  return [{ kind: "update", uuid: message.uuid, changes }];
}

function writesToFramingNotice(context: Context, { before, after }: Rewrite): Effect[] {
  if (before.kind !== "scene" || after.kind !== "scene") return [];
  const isReframed = PARTS.some((part) => before[part].text !== after[part].text);
  return isReframed ? writesToReword(context, { episode: before.episode, before, after }) : [];
}

export function writesToRewrite(context: Context, setting: Stored, change: Rewrite): Effect[] {
  return [
    writeToPage(context, setting, change),
    ...writesToNotice(context, setting, change),
    ...writesToFramingNotice(context, change),
  ];
}

/** Writes anew each page and notice that tells of an NPC or a Faction, once the GM has hidden or revealed them. */
export function writesToRetell(context: Context, setting: Stored, about: string, pages: Filed[]): Effect[] {
  const told = (record: ChronicleRecord, isLeftOut: (reference: string) => boolean): unknown =>
    passageOf(context.t, recordWithout(context, setting, record, isLeftOut)).blocks;
  const retold = pages
    .filter(
      ({ record }) =>
        !same(
          told(record, () => false),
          told(record, (reference) => reference === about),
        ),
    )
    .map(({ uuid, record }): Rewrite => ({ type: "rewrite", uuid, before: record, after: record }));
  // A Closing's notice names no NPC.
  const cards = retold.filter(({ after }) => after.kind === "agenda");
  return [
    ...retold.map((change) => writeToPage(context, setting, change)),
    ...cards.flatMap((change) => writesToNotice(context, setting, change)),
    ...writesToRevelations(context, setting, about),
  ];
}
