/** The pages of the opening that are read aloud. */
import { looksAfter } from "../../../campaign/people/people";
import { t } from "../../../foundry/i18n";
import { actorAt } from "../../../foundry/lookup";
import { factionsInPlay, itemsOf } from "../../../referee/world";
import { hasBegun, playedPcs } from "../../../rules/setup/opening";
import type { Frame } from "../../../rules/setup/starter";
import { PARTS, type AgendaLine } from "../../../rules/table/state";
import { prose } from "../../../ui/forms/editing";
import { paragraphs, parseHtml } from "../../../util/html";
import { mayRead } from "../../../foundry/visibility";
import { presentPcs } from "./pc-card";
import { catalystField, type FieldContext } from "./parts";
import type { CastingViewer } from "./viewer";

export interface IntroductionContext {
  html: string;
  beliefs: string[];
  factions: { name: string; img?: string }[];
  guide: string;
}

/** A content note, as HTML. */
export interface NoteContext {
  topics: string;
  /** What is folded away. */
  more: string;
}

export interface CatalystContext {
  title: string;
  html: string;
  focus?: AgendaLine & { img?: string };
  /** For the GM to write or reword it. */
  field: FieldContext | false;
}

export interface PreludesContext {
  /** `told` is what was written down of it, for the chronicle. */
  cues: {
    uuid: string;
    name: string;
    img?: string;
    cue: string;
    told: string;
    isMine: boolean;
    mayWrite: boolean;
  }[];
}

export interface SceneContext {
  steps: { icon: string; title: string; text: string }[];
  /** The starter's first frame, which only the GM is offered. */
  frame?: { title: string; parts: { label: string; text: string }[] };
}

const HOW_TO_PLAY = { frame: "roll", play: "speak", disagree: "conflict", close: "token" };

/** The Setting's description. Its secret blocks are left out for the GM too, who reads it aloud. */
async function publicDescription(uuid: string): Promise<string> {
  const setting = actorAt(uuid);
  const page = parseHtml(setting ? (await prose(setting, "description")).html : "");
  for (const secret of page.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return page.innerHTML;
}

export async function introduction({ setting, readySetting }: CastingViewer): Promise<IntroductionContext> {
  return {
    html: await publicDescription(setting.uuid),
    beliefs: itemsOf(setting, "belief").map(({ name }) => name),
    factions: factionsInPlay(setting).map(({ name, img }) => ({ name, img })),
    guide: readySetting?.guide ?? "",
  };
}

/** A note that sets its topics apart as a quotation shows those first. Any other note is shown whole. */
export function contentNote({ readySetting }: CastingViewer): NoteContext | undefined {
  const html = readySetting?.contentNote;
  if (!html) return undefined;
  const note = parseHtml(html);
  const topics = note.querySelector("blockquote");
  topics?.remove();
  return topics ? { topics: topics.innerHTML, more: note.innerHTML } : { topics: html, more: "" };
}

/** A player needs only their own cue. The GM, who calls on each, has them all. */
export function preludes(viewer: CastingViewer): PreludesContext {
  const played = playedPcs(viewer.situation);
  const pcs = presentPcs(viewer).filter(({ uuid }) => played.length === 0 || played.includes(uuid));
  const cues = pcs.map(({ uuid, _id, name, img, system }) => {
    const told = mayRead(actorAt(uuid)) ? system.prelude : "";
    const cue =
      viewer.starter?.preludes.find(({ pc }) => pc === _id)?.cue ?? (told ? "" : t("Opening.AnyPrelude"));
    return { uuid, name, img, cue, told, isMine: uuid === viewer.own?.actor, mayWrite: looksAfter(uuid) };
  });
  const own = viewer.sender.isGM ? [] : cues.filter(({ isMine }) => isMine);
  return { cues: own.length > 0 ? own : cues };
}

export function catalyst(viewer: CastingViewer): CatalystContext {
  const { setup, table } = viewer.situation;
  // A Catalyst tells the players what the Agenda means for them, so they aren't given both to read.
  const showsFocus = viewer.sender.isGM || !setup.catalyst;
  const focus = showsFocus ? table.agenda.lines.find((line) => line.focus) : undefined;
  const faction = factionsInPlay(viewer.setting).find(({ _id }) => _id === focus?.faction);
  return {
    title: viewer.starter?.title ?? "",
    html: paragraphs(setup.catalyst),
    focus: focus && faction && { ...focus, img: faction.img },
    field: viewer.sender.isGM && catalystField(setup),
  };
}

/** The starter's first frame, while this user can start on it. */
export function readyFrame({ sender, situation, starter }: CastingViewer): Frame | undefined {
  return sender.isGM && !hasBegun(situation.table) ? starter?.frames[0] : undefined;
}

export function scene(viewer: CastingViewer): SceneContext {
  const frame = readyFrame(viewer);
  return {
    steps: Object.entries(HOW_TO_PLAY).map(([step, icon]) => ({
      icon,
      title: t(`Opening.How.${step}.Title`),
      text: t(`Opening.How.${step}.Text`),
    })),
    frame: frame && {
      title: frame.title,
      parts: PARTS.map((part) => ({ label: t(`Table.Part.${part}`), text: frame[part] })),
    },
  };
}
