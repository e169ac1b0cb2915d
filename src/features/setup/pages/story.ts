/** The pages of the opening that are read aloud. */
import { t } from "../../../foundry/i18n";
import { actorAt } from "../../../foundry/world";
import { factionsInPlay, itemsOf } from "../../../referee/world";
import { hasBegun, playedPcs } from "../../../rules/setup/opening";
import { PARTS, type AgendaLine } from "../../../rules/table/state";
import { prose } from "../../../ui/forms/editing";
import { paragraphs } from "../../../util/html";
import { mayRead } from "../../../foundry/visibility";
import { presentPcs } from "./pc-card";
import { catalystField, type FieldContext } from "./step-context";
import type { CastingViewer } from "./viewer";

export interface IntroductionContext {
  html: string;
  beliefs: string[];
  factions: { name: string; img?: string; mandate: string }[];
  guide: string;
}

export interface CatalystContext {
  title: string;
  html: string;
  focus?: AgendaLine & { img?: string };
  /** For the GM to write or reword it. */
  field: FieldContext | false;
}

export interface PreludesContext {
  cues: { name: string; img?: string; cue: string; isMine: boolean }[];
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
  const page = new DOMParser().parseFromString(
    setting ? (await prose(setting, "description")).html : "",
    "text/html",
  );
  for (const secret of page.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return page.body.innerHTML;
}

export async function introduction({ setting, readySetting }: CastingViewer): Promise<IntroductionContext> {
  return {
    html: await publicDescription(setting.uuid),
    beliefs: itemsOf(setting, "belief").map(({ name }) => name),
    factions: factionsInPlay(setting).map(({ name, img, system }) => ({
      name,
      img,
      mandate: system.mandate,
    })),
    guide: readySetting?.guide ?? "",
  };
}

export function preludes(viewer: CastingViewer): PreludesContext {
  const played = playedPcs(viewer.situation);
  const pcs = presentPcs(viewer).filter(({ uuid }) => played.length === 0 || played.includes(uuid));
  const cues = pcs.map(({ uuid, _id, name, img, system }) => {
    const cue = viewer.starter?.preludes.find(({ pc }) => pc === _id)?.cue;
    const noted = mayRead(actorAt(uuid)) ? system.prelude : "";
    return { name, img, cue: cue ?? (noted || t("Opening.AnyPrelude")), isMine: uuid === viewer.own?.actor };
  });
  return { cues };
}

export function catalyst(viewer: CastingViewer): CatalystContext {
  const { setup, table } = viewer.situation;
  const focus = table.agenda.lines.find((line) => line.focus);
  const faction = factionsInPlay(viewer.setting).find(({ _id }) => _id === focus?.faction);
  return {
    title: viewer.starter?.title ?? "",
    html: paragraphs(setup.catalyst),
    focus: focus && faction && { ...focus, img: faction.img },
    field: viewer.sender.isGM && catalystField(setup),
  };
}

export function scene(viewer: CastingViewer): SceneContext {
  const frame =
    viewer.sender.isGM && !hasBegun(viewer.situation.table) ? viewer.starter?.frames[0] : undefined;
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
