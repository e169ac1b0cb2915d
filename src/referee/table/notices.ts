/** What the Table tells the chat. */
import { parseNotice } from "../../data/records";
import type { NoticeData } from "../../data/stored";
import { passageOfNotice } from "../../rules/chronicle/notices";
import type { Notice, Revelation } from "../../rules/table/move";
import { PARTS, type Part, type Scene } from "../../rules/table/state";
import { inertHtml, paragraphs } from "../../util/html";
import type { Context, Effect } from "../desk";
import { isHiddenNow } from "../chronicle/hidden";
import { blocksAsHtml } from "../chronicle/page-text";
import { uuidOf, type Stored } from "../world";

/** Foundry trims a message's content, so writing it again with a line break at its end would seem to have failed. */
const titled = (title: string, html: string): string => `<h2>${inertHtml(title)}</h2>\n${html}`.trim();

/** Screens draw from `system`. Foundry's export of the chat reads `content`. */
export function wordsOfNotice({ t }: Context, notice: Notice): { content: string; system: NoticeData } {
  const { title, blocks } = passageOfNotice(t, notice);
  return { content: titled(title, blocksAsHtml(blocks)), system: { notice: JSON.stringify(notice) } };
}

function framedIn({ notice: json }: NoticeData): Extract<Notice, { kind: "framed" }> | undefined {
  const notice = json.startsWith('{"kind":"framed"') ? parseNotice(json) : undefined;
  return notice?.kind === "framed" ? notice : undefined;
}

type Framing = Pick<Scene, Part | "number">;

/** Takes the old words of a part out of the notice that announced its scene (E11). */
export function writesToReword(
  context: Context,
  { episode, before, after }: { episode: number; before: Framing; after: Framing },
): Effect[] {
  const announces = (system: NoticeData): boolean => {
    const notice = framedIn(system);
    if (!notice) return false;
    // The scene may have been renumbered, and a notice of format 1 may have missed a rewording.
    const alike = PARTS.filter((part) => notice.scene[part].text === before[part].text).length;
    const isNumbered = notice.episode === episode && notice.scene.number === before.number;
    return alike === PARTS.length || (isNumbered && alike > 0);
  };
  const message = context.world.list("ChatMessage", "notice", announces).at(-1);
  const notice = message && framedIn(message.system);
  if (!message || !notice) return [];
  const { platform, tilt, question } = after;
  const changes = wordsOfNotice(context, { ...notice, scene: { ...notice.scene, platform, tilt, question } });
  return [{ kind: "update", uuid: message.uuid, changes }];
}

function contentOfRevelation({ t }: Context, { subject, name, text }: Revelation, isHidden = false): string {
  const lines = isHidden ? [t("Notice.HiddenAgain")] : [name, text];
  return titled(t(`Moment.Revealed.${subject}`), lines.map(paragraphs).join("\n"));
}

/** Writes anew each notice that revealed an NPC, by UUID, or a Faction, by id, who may be hidden again now. */
export function writesToRevelations(context: Context, setting: Stored, about: string): Effect[] {
  const uuids = [about, uuidOf("Item", about, setting.uuid)];
  const mentions = ({ notice }: NoticeData): boolean =>
    notice.startsWith('{"kind":"revealed"') && uuids.some((uuid) => notice.includes(`"${uuid}"`));
  return context.world.list("ChatMessage", "notice", mentions).flatMap((message): Effect[] => {
    const revelation = parseNotice(message.system.notice);
    if (revelation?.kind !== "revealed") return [];
    const isHidden = revelation.about.some((uuid) => isHiddenNow(context, setting, uuid));
    const content = contentOfRevelation(context, revelation, isHidden);
    return [{ kind: "update", uuid: message.uuid, changes: { content } }];
  });
}

/** Posts the notice of a revelation. Every screen also shows it as a moment. */
export function writeToReveal(context: Context, id: string, revelation: Revelation): Effect {
  const data = {
    _id: id,
    type: "notice",
    speaker: { alias: context.t("Table.Title") },
    content: contentOfRevelation(context, revelation),
    system: { notice: JSON.stringify(revelation) },
  };
  return { kind: "create", documentName: "ChatMessage", data };
}
