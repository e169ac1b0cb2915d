import { episodesOf } from "../../campaign/records/journal";
import { recordsOf } from "../../data/records";
import type { TableViewer } from "../../campaign/table/viewer";
import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import { prepSituationOf } from "../../referee/prep/situation";
import { draftOf, waitingDrafts } from "../../rules/prep/drafts";
import type { PrepSource } from "../../rules/prep/episodes";
import type { PrepSituation } from "../../rules/prep/move";
import { playPrep, type PrepCommand } from "../../rules/prep/play";
import type { SceneCard } from "../../rules/prep/state";
import type { TableRecord } from "../../rules/table/records";
import { PARTS } from "../../rules/table/state";
import type { ButtonOptions, CommandButton } from "../../ui/forms/command";
import { Viewer } from "../../ui/viewer";

/** A field that saves itself. `saves` is its command as JSON, which lacks only the text. */
export interface PrepField {
  text: string;
  saves: string;
}

/** The prep as the GM sees it now. */
export class PrepViewer extends Viewer<PrepSituation, PrepCommand> {
  constructor(
    readonly atTable: TableViewer,
    readonly source: PrepSource = {},
  ) {
    super(prepSituationOf(world, atTable.setting, atTable.situation, source), { play: playPrep });
  }

  override button(command: PrepCommand, label: string, more?: ButtonOptions): CommandButton {
    return super.button(command, label, { look: "is-small", ...more });
  }

  field({ text, ...rest }: Extract<PrepCommand, { text: string }>): PrepField {
    return { text, saves: JSON.stringify(rest) };
  }

  emblemOf(faction: string): string {
    return this.atTable.setting.items.find(({ _id }) => _id === faction)?.img ?? "";
  }

  portraitOf(actor: string): string {
    return actorAt(actor)?.img ?? "";
  }
}

/** For the GM's Agenda card: a button for each blank line that has a draft, and one for all of them. */
export function draftButtons(atTable: TableViewer): {
  each: Map<string, CommandButton>;
  all?: CommandButton;
} {
  if (!atTable.sender.isGM || atTable.setting.system.prep.agendas.length === 0) return { each: new Map() };
  const viewer = new PrepViewer(atTable);
  const waiting = waitingDrafts(viewer.situation);
  const button = (faction: string): CommandButton =>
    viewer.button({ type: "useAgenda", faction }, draftOf(viewer.situation.prep, faction), {
      look: "sp-sample",
    });
  return {
    each: new Map(waiting.map((faction) => [faction, button(faction)])),
    all:
      waiting.length > 1
        ? viewer.button({ type: "useAgendas" }, t("Prep.UseAll"), { icon: "agenda" })
        : undefined,
  };
}

/** A starter's scene may have been played without its card. */
export function wasUsed({ isUsed, episode, question }: SceneCard, records: TableRecord[]): boolean {
  return (
    isUsed || (episode > 0 && records.some((it) => it.kind === "scene" && it.question.text === question))
  );
}

/** Whether the GM has an unused scene card that would fill a blank part of the scene being framed. */
export function hasCardToUse(atTable: TableViewer): boolean {
  const { sender, table, setting } = atTable;
  if (!sender.isGM || table.phase !== "framing") return false;
  const cards = setting.system.prep.cards.filter(
    (card) => !card.isUsed && PARTS.some((part) => card[part] && !table.scene[part].text),
  );
  if (cards.length === 0) return false;
  const [viewer, records] = [new PrepViewer(atTable), recordsOf(episodesOf(setting.uuid))];
  return cards.some((card) => !wasUsed(card, records) && viewer.allows({ type: "useCard", card: card.id }));
}
