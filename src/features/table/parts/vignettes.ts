/** Once a card is settled, the GM tells how each Agenda succeeded (E3). What she notes goes to the card's record. */
import { episodesOf } from "../../../campaign/records/journal";
import type { TableViewer } from "../../../campaign/table/viewer";
import { succeeded } from "../../../rules/table/state";

export interface Vignette {
  text: string;
  /** The UUID of the record's page, and the path of the line in it. */
  page: string;
  line: string;
  mayWrite: boolean;
}

export function vignetteOf({ table, setting, sender }: TableViewer, faction: string): Vignette | undefined {
  const card = episodesOf(setting.uuid)
    .find(({ number }) => number === table.settledAgenda?.episode)
    ?.pages.findLast((page) => page.kind === "agenda");
  const index = card?.lines.findIndex((line) => line.faction === faction) ?? -1;
  const line = card?.lines[index];
  if (!card || !line || !succeeded(line)) return undefined;
  return {
    text: line.vignette ?? "",
    page: card.uuid,
    line: `lines.${index}.vignette`,
    mayWrite: sender.isGM,
  };
}
