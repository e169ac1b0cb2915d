/** Each Faction's last Agenda and what became of it, beside the draft of its next. */
import { t } from "../../foundry/i18n";
import { draftOf } from "../../rules/prep/drafts";
import type { PrepFaction } from "../../rules/prep/move";
import { cardIsDue } from "../../rules/table/agendas";
import type { AgendaLine } from "../../rules/table/state";
import type { CommandButton } from "../../ui/forms/command";
import { factRow, type FactRow } from "./facts";
import type { PrepField, PrepViewer } from "./viewer";

export interface AgendaDraft extends PrepField {
  id: string;
  name: string;
  img: string;
  isHidden: boolean;
  isFocus: boolean;
  /** Its line on the open card, or else on the one before. */
  last?: FactRow;
  use?: CommandButton;
}

function outcomeOf({ blocker, inPlay }: Partial<AgendaLine>, isSettled: boolean): string {
  if (blocker) return t("Table.BlockedBy", { name: blocker.name });
  if (inPlay) return t(`Table.InPlay.${inPlay}`);
  return t(isSettled ? "Prep.Source.Succeeded" : "Prep.Source.UnderWay");
}

function lastAgenda(viewer: PrepViewer, { id, name, actors }: PrepFaction): FactRow | undefined {
  const { table, prep, allNpcs } = viewer.situation;
  const isWritten = ({ faction, text }: Pick<AgendaLine, "faction" | "text">): boolean =>
    faction === id && text !== "";
  const open = [...table.agenda.lines, ...prep.lines].find(isWritten);
  const [line, card] = open
    ? [open, table.agenda]
    : [table.settledAgenda?.lines.find(isWritten), table.settledAgenda];
  if (!line || !card) return undefined;
  return factRow(viewer, {
    about: `agenda ${name}`,
    text: line.text,
    source: t("Prep.Source.Agenda", { episode: card.episode, outcome: outcomeOf(line, !open) }),
    card: {
      cast: actors.map(({ actor }) => actor).filter((actor) => allNpcs.some((npc) => npc.actor === actor)),
    },
  });
}

export function agendaDrafts(viewer: PrepViewer): AgendaDraft[] {
  const { situation } = viewer;
  return situation.allFactions.map((faction) => {
    const { id, name, isHidden } = faction;
    const text = draftOf(situation.prep, id);
    const use = (): CommandButton =>
      viewer.button({ type: "useAgenda", faction: id }, t("Prep.UseThis"), {
        spoken: t("Prep.UseFor", { name }),
      });
    return {
      ...viewer.field({ type: "draftAgenda", faction: id, text }),
      id,
      name,
      isHidden,
      isFocus: text !== "" && situation.prep.focus === id,
      img: viewer.emblemOf(id),
      last: lastAgenda(viewer, faction),
      use: text && !cardIsDue(situation) && situation.table.phase !== "reflecting" ? use() : undefined,
    };
  });
}
