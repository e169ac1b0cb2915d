/** The Platform, the Tilt and the Question, as cards to pick and to write. */
import { playStyle } from "../../../foundry/settings";
import { t } from "../../../foundry/i18n";
import { isDueBack, looksAfter, playsHere, titled } from "../../../campaign/people/people";
import { isShown, nextToPick, writerOf } from "../../../rules/table/framing";
import { PARTS, type Part } from "../../../rules/table/state";
import { TYPED, PRIMARY, SMALL, type CommandButton } from "../../../ui/forms/command";
import { ideaFor, type IdeaContext } from "../../../campaign/ideas/actions";
import type { TableViewer } from "../../../campaign/table/viewer";
import { placeOf } from "../../../rules/table/stage";
import { portraitOf } from "../../../campaign/table/waiting";

export interface PartContext {
  part: Part;
  label: string;
  framer: { name: string; img: string } | false;
  /** Blank for all but its framer until the parts before it are written. */
  text: string;
  hint: string;
  /** What the others see of a part that isn't shown yet. */
  progress: string | false;
  pick: CommandButton | false;
  /** Only those who may write the part get this. */
  save: CommandButton | false;
  /** Whether the part waits for this user's words. */
  isDue: boolean;
  /** The label of the fold in which the GM may write it for its framer. */
  actFor: string | false;
  /** For its framer, while the part that it builds on is still unwritten. */
  follows: string | false;
  isWaiting: boolean;
  idea: IdeaContext;
}

function pickButton(viewer: TableViewer, part: Part): CommandButton | false {
  const { situation, table, sender } = viewer;
  const picker = table.phase === "framing" ? nextToPick(situation) : undefined;
  if (!picker || table.scene[part].actor || !sender.owns(picker.actor)) return false;
  const label = t("Table.Pick", { part: t(`Table.ThePart.${part}`) });
  const look = looksAfter(picker.actor) && !isDueBack(picker.actor) ? "is-primary" : "";
  return viewer.button({ type: "pick", actor: picker.actor, part }, label, { look });
}

function partOf(viewer: TableViewer, part: Part): PartContext {
  const { situation, table, sender } = viewer;
  const framed = table.scene[part];
  const { actor, text } = framed;
  const hasLeft = actor !== "" && !writerOf(situation, part);
  const mayWrite = sender.isGM || (hasLeft ? viewer.isHere : actor !== "" && sender.owns(actor));
  const isOpen = mayWrite && actor !== "" && !text && (hasLeft || looksAfter(actor));
  const isDue = isOpen && (hasLeft || !isDueBack(actor));
  const isInView = isShown(table, part) || playsHere(actor);
  const place = part === "platform" ? placeOf(table) : undefined;
  const before = PARTS[PARTS.indexOf(part) - 1];
  const coming = playStyle() === "post" ? "PlayStyle.PartAwaited" : "Table.PartComing";
  const label = t("Table.Write", { part: t(`Table.ThePart.${part}`) });
  return {
    part,
    label: t(`Table.Part.${part}`),
    framer: actor !== "" && { name: titled(framed), img: portraitOf(actor) },
    text: isInView ? text : "",
    hint: place ? t("Places.PlatformHint", { name: place.name }) : t(`Table.PartHint.${part}`),
    progress: actor !== "" && !isDue && t(text ? "Table.PartReady" : coming),
    pick: pickButton(viewer, part),
    save: mayWrite && viewer.button({ type: "write", part, text: TYPED }, label, isDue ? PRIMARY : SMALL),
    isDue,
    actFor: isOpen && !isDue && t("Conflict.ActFor", { name: titled(framed) }),
    follows: isDue && before !== undefined && !table.scene[before].text && t(`Table.Follows.${part}`),
    isWaiting: viewer.isWaiting(({ scene }) => scene[part].text),
    idea: ideaFor(part),
  };
}

export const partsOf = (viewer: TableViewer): PartContext[] => PARTS.map((part) => partOf(viewer, part));
