/** Sends the commands of the Table's buttons and boxes, each to its desk. */
import { t } from "../../foundry/i18n";
import { holdTable } from "../../campaign/table/commands";
import { consequencesOf, type TableCommand } from "../../rules/table/play";
import { sendFrom } from "../../ui/forms/command";
import { chronicleApi } from "../chronicle";
import { isPrep, prepSaver, sendPrep } from "../prep";
import type { Saver } from "../../ui/forms/saving";
import { TableViewer } from "../../campaign/table/viewer";

/** What a command would remove or skip, as the table stands at the click. Blank for most. */
function warningFor(command: TableCommand): string {
  const situation = TableViewer.now()?.situation;
  const consequences = situation ? consequencesOf(situation, command) : [];
  return consequences.map(({ key, data }) => t(key, data)).join(" ");
}

/** Resolves with whether the button's command was sent. */
export function sendButton(button: HTMLElement): Promise<boolean> {
  return isPrep(button) ? sendFrom(button, sendPrep) : sendFrom(button, holdTable, warningFor);
}

/** How a box saves itself. Its `data-saves` names what it holds, or is a command as JSON that lacks only the text. */
export function saverFor(field: HTMLElement): Saver {
  if (isPrep(field)) return prepSaver(field);
  const { saves = "", faction = "", actor = "", page = "", line = "" } = field.dataset;
  return (value) => {
    const text = String(value);
    switch (saves) {
      case "agenda":
        return holdTable({ type: "writeAgenda", faction, text });
      case "answer":
        return holdTable({ type: "answer", text });
      case "why":
        return holdTable({ type: "explain", actor, why: text });
      case "vignette":
        return chronicleApi.send({ type: "correct", page, lines: [{ path: line, text }] });
      default:
        return holdTable({ ...(JSON.parse(saves) as TableCommand), text } as TableCommand);
    }
  };
}
