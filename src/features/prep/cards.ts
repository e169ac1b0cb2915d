/** The scene cards, as they fit the table today. */
import { listed, t } from "../../foundry/i18n";
import { beliefsInPlay, castOf, isAimedAt, type HeldBelief } from "../../rules/prep/cards";
import { bringsRefresh, type LookBack } from "../../rules/prep/look-back";
import { CARD_TEXTS, type CardText, type SceneCard } from "../../rules/prep/state";
import { PARTS, type Part } from "../../rules/table/state";
import type { CommandButton } from "../../ui/forms/command";
import { titled } from "../../campaign/people/people";
import { wasUsed, type PrepField, type PrepViewer } from "./viewer";

/** The boxes and choices of the one card that is being written. */
export interface CardEditor {
  fields: Record<CardText, PrepField>;
  parts: (PrepField & { part: Part })[];
  places: string[];
  /** Its Beliefs and its cast, each as a list in words. */
  aimed: string;
  cast: string;
  holders: { name: string; beliefs: CommandButton[] }[];
  npcs: CommandButton[];
  remove: CommandButton;
}

export interface CardRow {
  id: string;
  title: string;
  parts: { part: Part; text: string }[];
  /** What the folded card says under its title. */
  teaser: string;
  place: string;
  note: string;
  aims: { name: string; img: string; wording: string; isRefresh: boolean; isSuggested: boolean }[];
  cast: { actor: string; name: string; img: string }[];
  /** Who would be revealed by using it, as a sentence, or blank. */
  reveals: string;
  /** It frames the scene that is being played. */
  isCurrent: boolean;
  use?: CommandButton;
  editor?: CardEditor;
}

export interface CardGroup {
  key: string;
  /** Blank for the first group, which can't be folded. */
  title: string;
  isOpen: boolean;
  cards: CardRow[];
}

/** A ready-made card whose PCs aren't at this table takes one of the Beliefs that have waited longest. */
function aimsOf(viewer: PrepViewer, past: LookBack, card: SceneCard, turn: number): CardRow["aims"] {
  const all = beliefsInPlay(viewer.situation);
  const isPlayers = ({ holder }: HeldBelief): boolean => holder !== viewer.situation.setting;
  const aims = all.filter((held) => isAimedAt(card, held));
  const needsOne = card.episode > 0 && !aims.some(isPlayers);
  const waiting = needsOne ? past.byWait(all.filter(isPlayers), (held) => past.lastTest(held)) : [];
  const suggested = waiting[turn % waiting.length];
  return [...(suggested ? [suggested] : []), ...aims].map((held) => ({
    name: titled(held.holder),
    img: viewer.portraitOf(held.holder.actor),
    wording: held.belief.wording,
    isRefresh: bringsRefresh(held),
    isSuggested: held === suggested,
  }));
}

/** It skips the `Viewer`'s check against the rules, since a campaign may have hundreds of NPCs. */
function choice(command: object, label: string, key: string, pressed: boolean): CommandButton {
  return { command: { ...command, isOn: !pressed }, label, key, pressed, look: "sp-chip" };
}

function editorOf(viewer: PrepViewer, card: SceneCard, title: string): CardEditor {
  const { situation } = viewer;
  const field = (part: CardText): PrepField =>
    viewer.field({ type: "writeCard", card: card.id, part, text: card[part] });
  const all = beliefsInPlay(situation);
  const holders = all.filter(({ holder, belief }) => holder.beliefs[0] === belief);
  const aim = (held: HeldBelief): CommandButton => {
    const command = { type: "aimCard", card: card.id, actor: held.holder.actor, belief: held.belief.id };
    return choice(command, held.belief.wording, `${command.actor} ${command.belief}`, isAimedAt(card, held));
  };
  const isBlank = CARD_TEXTS.every((part) => !card[part]);
  return {
    fields: Object.fromEntries(CARD_TEXTS.map((part) => [part, field(part)])) as CardEditor["fields"],
    parts: PARTS.map((part) => ({ part, ...field(part) })),
    places: situation.table.places.map(({ name }) => name),
    aimed: listed(all.filter((held) => isAimedAt(card, held)).map(({ belief }) => belief.wording)),
    cast: listed(castOf(situation, card).map(({ name }) => name)),
    holders: holders.map((first) => ({
      name: titled(first.holder),
      beliefs: all.filter(({ holder }) => holder === first.holder).map(aim),
    })),
    npcs: situation.allNpcs
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ actor, name }) =>
        choice({ type: "castCard", card: card.id, actor }, name, actor, card.cast.includes(actor)),
      ),
    remove: viewer.button({ type: "removeCard", card: card.id }, t("Prep.RemoveCard"), {
      icon: "delete",
      look: "is-icon is-small",
      confirm: isBlank ? undefined : t("Prep.RemoveCardQuestion", { text: title }),
    }),
  };
}

function cardRow(viewer: PrepViewer, past: LookBack, card: SceneCard, editing?: string): CardRow {
  const { table, prep } = viewer.situation;
  const { id, place, note } = card;
  const index = prep.cards.indexOf(card);
  const title = card.title || t("Prep.Card", { number: index + 1 });
  const teaser = card.question || card.tilt || card.platform;
  const cast = castOf(viewer.situation, card);
  const hidden = cast.filter(({ isHidden }) => isHidden).map(({ name }) => name);
  const use = (): CommandButton =>
    viewer.button({ type: "useCard", card: id }, t("Prep.UseThis"), {
      spoken: t("Prep.UseNamed", { title }),
    });
  return {
    id,
    title,
    place,
    note,
    teaser: teaser === title ? "" : teaser,
    parts: PARTS.filter((part) => card[part]).map((part) => ({ part, text: card[part] })),
    aims: aimsOf(viewer, past, card, index),
    cast: cast.map(({ actor, name }) => ({ actor, name, img: viewer.portraitOf(actor) })),
    reveals: hidden.length > 0 ? t("Prep.Reveals", { names: listed(hidden) }) : "",
    isCurrent: PARTS.some((part) => card[part] && card[part] === table.scene[part].text),
    use: table.phase === "framing" ? use() : undefined,
    editor: id === editing ? editorOf(viewer, card, title) : undefined,
  };
}

/** The GM's own come first, the newest on top, then each ready-made episode's, and last those that were used. */
export function cardGroups(viewer: PrepViewer, past: LookBack, editing?: string): CardGroup[] {
  const { prep, readyEpisodes } = viewer.situation;
  const all = prep.cards.map((card) => {
    const row = cardRow(viewer, past, card, editing);
    return { row, episode: card.episode, isUsed: wasUsed(card, past.scenes) };
  });
  const others = all.filter(({ row }) => !row.isCurrent);
  const unused = (number: number): CardRow[] =>
    others.filter(({ episode, isUsed }) => episode === number && !isUsed).map(({ row }) => row);
  const numbers = [...new Set(all.map(({ episode }) => episode))].filter(Boolean).sort((a, b) => b - a);
  const groups = [
    {
      key: "own",
      title: "",
      cards: [...all.map(({ row }) => row).filter(({ isCurrent }) => isCurrent), ...unused(0).reverse()],
    },
    ...numbers.map((number) => ({
      key: `episode${number}`,
      title: readyEpisodes.find((each) => each.number === number)?.title ?? t("Summary.Episode", { number }),
      cards: unused(number),
    })),
    {
      key: "used",
      title: t("Prep.Used"),
      cards: others.filter(({ isUsed }) => isUsed).map(({ row }) => row),
    },
  ];
  return groups
    .filter(({ cards }) => cards.length > 0)
    .map((group) => ({ ...group, isOpen: group.key === `episode${numbers[0]}` }));
}
