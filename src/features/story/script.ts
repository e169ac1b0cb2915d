/** The current scene as a script: what has been said and done, and each Conflict's result in its place. */
import { maskFor } from "../../campaign/records/journal";
import type { TableViewer } from "../../campaign/table/viewer";
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { isInCharacter, lineReader, messagesOf, pageOfLines } from "../../foundry/dialogue";
import { t } from "../../foundry/i18n";
import type { Audience } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { rowsOf, type Row } from "../../rules/chronicle/blocks";
import { maskedLine } from "../../rules/chronicle/masked";
import { conflictBlocks } from "../../rules/chronicle/passages";
import { interleaved, mergedLines, startsWithName, type SpokenLine } from "../../rules/dialogue/lines";

/** How many lines are drawn at a time, so that a long scene is no slower than a short one. */
export const AT_A_TIME = 40;

/** How many colours the styles have for speakers. */
const COLOURS = 6;

type Heard = SpokenLine & { isAside?: boolean };

interface ScriptLine {
  message: string;
  /** A `Voice`, or "aside" for talk out of character. */
  look: string;
  name: string;
  /** Blank for someone who has no portrait. */
  img: string;
  /** A PC's colour follows their seat, and counts from 1. Anyone else has 0. */
  colour: number;
  text: string;
  /** The same person said the line before, so this one needs no name. */
  isContinued: boolean;
  isOwn: boolean;
  /** The user is editing it. */
  isEdited?: boolean;
}

/** For `story/script.hbs`. */
export interface Script {
  entries: { key: string; line?: ScriptLine; result?: Row[] }[];
  hasEarlier: boolean;
  /** The UUID of whoever spoke last in character, or blank. */
  speaking: string;
}

/** How many lines have been said in character in the current scene. */
export function countLines(): number {
  const setting = activeSetting();
  const serial = systemOf(setting, "setting")?.table.scene.serial;
  if (!setting || serial === undefined) return 0;
  const cleared = pageOfLines(setting.uuid, serial)?.record.dialogue?.length ?? 0;
  return cleared + messagesOf(setting.uuid, serial).filter(isInCharacter).length;
}

/** The scene's last `count` lines. One more comes first if there are earlier ones. */
function latest({ setting, table: { scene } }: TableViewer, count: number): Heard[] {
  const read = lineReader(scene);
  const inChat = messagesOf(setting.uuid, scene.serial)
    .slice(-count - 1)
    .map((message): Heard => {
      if (isInCharacter(message)) return read(message);
      return { ...read(message), actor: "", name: message.author?.name ?? t("Ui.Someone"), isAside: true };
    });
  const cleared = pageOfLines(setting.uuid, scene.serial)?.record.dialogue ?? [];
  return mergedLines(cleared.slice(-count - 1), inChat).slice(-count - 1);
}

function lineOf({ table, sender }: TableViewer, line: Heard, before?: Heard): ScriptLine {
  const { message, actor, name, voice, text, user, isAside } = line;
  const seat = table.roster.findIndex((each) => each.actor === actor);
  const isNamed = voice === "action" && startsWithName(line);
  return {
    message,
    look: isAside ? "aside" : voice,
    name,
    img: actorAt(actor)?.img ?? "",
    colour: seat < 0 ? 0 : (seat % COLOURS) + 1,
    text: isNamed ? text.slice(name.length).trim() : text,
    isContinued: before?.name === name && before.actor === actor && before.isAside === isAside,
    isOwn: sender.isGM || user === sender.id,
  };
}

/** The last `count` lines of the current scene, as `audience` may see them. */
export function scriptOf(viewer: TableViewer, count = AT_A_TIME, audience: Audience = game.user): Script {
  const mask = maskFor(audience, viewer.setting.uuid);
  const heard = latest(viewer, count);
  const earlier = heard.length > count ? heard.shift() : undefined;
  const lines = heard.filter(({ text }) => text).map((line): Heard => maskedLine(line, mask));
  const { conflicts } = viewer.situation;
  const inView = conflicts.filter(({ after = 0 }) => !earlier || after >= earlier.time);
  const entries = interleaved(lines, inView).flatMap((part): Script["entries"] => {
    if (Array.isArray(part))
      return part.map((line, index) => ({ key: line.message, line: lineOf(viewer, line, part[index - 1]) }));
    return [
      { key: `conflict-${conflicts.indexOf(part)}`, result: rowsOf(conflictBlocks(t, part), "conflict") },
    ];
  });
  const speaking = lines.findLast(({ isAside }) => !isAside)?.actor ?? "";
  return { entries, hasEarlier: earlier !== undefined, speaking };
}

/** Lights an actor's portrait on the stage or at their seat. Call it after each drawing. */
export function lightSpeaker(root: HTMLElement, speaking: string): void {
  for (const figure of root.querySelectorAll<HTMLElement>(".sp-figure, .sp-seat"))
    figure.classList.toggle("is-speaking", figure.dataset.key === speaking);
}
