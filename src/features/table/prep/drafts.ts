import { t } from "../../../foundry/i18n";
import { draftOf } from "../../../rules/prep/drafts";
import type { SceneCard } from "../../../rules/prep/state";
import { cardIsDue } from "../../../rules/table/agendas";
import { PARTS, type Part } from "../../../rules/table/state";
import type { CommandButton } from "../../../ui/forms/command";
import type { PrepField, PrepViewer } from "./viewer";

export interface AgendaDraft extends PrepField {
  id: string;
  name: string;
  img: string;
  isHidden: boolean;
  /** What the open card says for this Faction. */
  onCard: string;
  use?: CommandButton;
}

export function agendaDrafts(viewer: PrepViewer): AgendaDraft[] {
  const { situation } = viewer;
  return situation.allFactions.map(({ id, name, isHidden }) => {
    const text = draftOf(situation.prep, id);
    const line = [...situation.table.agenda.lines, ...situation.prep.lines].find(
      ({ faction }) => faction === id,
    );
    const use = (): CommandButton =>
      viewer.button({ type: "useAgenda", faction: id }, t("Prep.UseThis"), {
        spoken: t("Prep.UseFor", { name }),
      });
    return {
      ...viewer.field({ type: "draftAgenda", faction: id, text }),
      id,
      name,
      isHidden,
      img: viewer.emblemOf(id),
      onCard: cardIsDue(situation) ? "" : (line?.text ?? ""),
      use: text ? use() : undefined,
    };
  });
}

export interface CardRow {
  id: string;
  title: string;
  isUsed: boolean;
  parts: (PrepField & { part: Part })[];
  use: CommandButton;
  remove: CommandButton;
}

function cardRow(viewer: PrepViewer, card: SceneCard, index: number): CardRow {
  const { id, isUsed } = card;
  const text = card.question || card.tilt || card.platform;
  const confirm = text ? t("Prep.RemoveCardQuestion", { text }) : undefined;
  return {
    id,
    isUsed,
    title: t("Prep.Card", { number: index + 1 }),
    parts: PARTS.map((part) => ({
      part,
      ...viewer.field({ type: "writeCard", card: id, part, text: card[part] }),
    })),
    use: viewer.button({ type: "useCard", card: id }, t("Prep.UseThis")),
    remove: viewer.button({ type: "removeCard", card: id }, t("Prep.RemoveCard"), {
      icon: "delete",
      look: "is-icon is-small",
      confirm,
    }),
  };
}

/** Those that have been used come last. */
export function sceneCards(viewer: PrepViewer): CardRow[] {
  const rows = viewer.situation.prep.cards.map((card, index) => cardRow(viewer, card, index));
  return rows.sort((a, b) => Number(a.isUsed) - Number(b.isUsed));
}
