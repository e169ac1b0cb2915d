/** The form in which someone corrects the lines of one passage. */
import type { Page } from "../../rules/chronicle/episodes";
import { t } from "../../foundry/i18n";
import { senderOf } from "../../foundry/sync/referee";
import { linesOf, mayBeBlank, mayCorrect, type Line } from "../../rules/chronicle/lines";
import { LIMITS } from "../../rules/limits";
import { VERDICTS } from "../../rules/table/state";
import { fieldsAround } from "../../ui/forms/boxes";
import { sendFields } from "../../ui/forms/drafts";
import { confirmed } from "../../ui/windows/confirm";
import { sendChronicle } from "./send";

interface OwnLine extends Line {
  /** The UUID of its journal page. */
  page: string;
}

export interface CorrectionField {
  name: string;
  label: string;
  text: string;
  limit: number;
  isRequired: boolean;
  /** Says what someone else has made of the line since the form opened. */
  warning?: string;
  choices?: { value: string; label: string; isChosen: boolean }[];
  /** The chat message of a quotation or a line of dialogue, which can be removed. */
  message?: string;
}

const nameOf = ({ page, path, message }: OwnLine): string => message ?? `${page} ${path}`;

/** The lines of a passage that this user may correct. */
export function ownLines(page: Page): OwnLine[] {
  // A note is the GM's to edit in the journal, and the open Agenda card is written at the Table.
  if (page.kind === "note" || page.uuid === "") return [];
  const sender = senderOf();
  const lines = linesOf(page).map((line, index) => ({
    ...line,
    page: page.uuid,
    message: page.kind === "quotations" ? page.lines[index]?.message : line.message,
  }));
  const own = lines.filter((line) => mayCorrect(line, sender));
  return page.kind === "scene" && page.quotations ? [...own, ...ownLines(page.quotations)] : own;
}

function fieldOf(line: OwnLine): CorrectionField {
  const { kind, name, text, message } = line;
  const label = t(`Chronicle.Line.${kind}`, { name });
  const field = {
    name: nameOf(line),
    label,
    text,
    limit: LIMITS.text,
    isRequired: !mayBeBlank(line),
    message,
  };
  if (kind !== "how") return field;
  const choices = ["", ...VERDICTS].map((value) => ({
    value,
    label: t(`Chronicle.How.${value || "unsaid"}`),
    isChosen: value === text,
  }));
  return { ...field, choices };
}

export class Correction {
  /** What each line said when the form opened. */
  readonly #began: Map<string, string>;

  /** Keep `page` current while the form is open. */
  constructor(public page: Page) {
    this.#began = new Map(ownLines(page).map((line) => [nameOf(line), line.text]));
  }

  #firstText(line: OwnLine): string {
    return this.#began.get(nameOf(line)) ?? line.text;
  }

  get fields(): CorrectionField[] {
    return ownLines(this.page).map((line) => {
      const field = fieldOf({ ...line, text: this.#firstText(line) });
      const isOvertaken = line.text !== this.#firstText(line);
      return isOvertaken ? { ...field, warning: t("Chronicle.Meanwhile", { text: line.text }) } : field;
    });
  }

  /** Sends the lines that the user has changed. Resolves with false if a field around the button is invalid. */
  async save(button: HTMLElement): Promise<boolean> {
    const fields = fieldsAround(button);
    if (!fields.every((field) => field.reportValidity())) return false;
    const changed = ownLines(this.page).flatMap((line) => {
      const text = fields.find(({ name }) => name === nameOf(line))?.value;
      return text === undefined || text === this.#firstText(line) ? [] : { ...line, text, was: line.text };
    });
    await sendFields(fields, async () => {
      for (const page of new Set(changed.map((line) => line.page))) {
        const lines = changed
          .filter((line) => line.page === page)
          .map(({ path, text, was }) => ({ path, text, was }));
        await sendChronicle({ type: "correct", page, lines });
      }
    });
    return true;
  }

  async unquote(message: string, button: HTMLElement): Promise<void> {
    const { text = "" } = ownLines(this.page).find((line) => line.message === message) ?? {};
    if (!(await confirmed(t("Chronicle.Unquote"), t("Chronicle.UnquoteQuestion", { text }), button))) return;
    // A line of dialogue may have been kept as a quotation too.
    for (const { kind, page, path, text: was } of ownLines(this.page).filter(
      (line) => line.message === message,
    ))
      await sendChronicle(
        kind === "quotation"
          ? { type: "unquote", message }
          : { type: "correct", page, lines: [{ path, text: "", was }] },
      );
  }
}
