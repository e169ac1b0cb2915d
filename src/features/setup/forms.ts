/** Sends what is typed and pressed on the set-up window's pages. */
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { holdTable } from "../../campaign/table/commands";
import type { SetupCommand } from "../../referee/setup/commands";
import { draftIn, fieldsAround, hasWords } from "../../ui/forms/boxes";
import { sendFrom } from "../../ui/forms/command";
import { confirmed, confirmedFor } from "../../ui/windows/confirm";
import { sendFields } from "../../ui/forms/drafts";
import { drawnValue, showValue, type Field } from "../../ui/forms/fields";
import { sendSetup, start, type Start } from "./commands";
import type { SetupView } from "./context";
import { editCharacter } from "./character-edits";
import { playSetup } from "./holding";

/** What a button of this window sends. A Fact's form names its two inspirations apart. */
type Sent = (SetupCommand & { first?: string; second?: string }) | ({ type: "start" } & Start);

/** Asks the question in a control's `data-confirm`, if it has one. */
export async function isAgreed(control: HTMLElement): Promise<boolean> {
  const { confirm } = control.dataset;
  return !confirm || confirmedFor(control, confirm);
}

function fill(field: Field | null, value: string | boolean): void {
  if (field) showValue(field, value);
  field?.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Puts a sample into the page's form, as if the user had typed it. It asks before it replaces their own words. */
export async function useSample(sample: HTMLElement): Promise<void> {
  const { name = "text", text = "", mutual } = sample.dataset;
  const page = sample.closest(".sp-scroll");
  const field = page?.querySelector<Field>(`[name=${name}]`);
  if (!page || !field) return;
  const words = field.value.trim();
  const samples = [...page.querySelectorAll<HTMLElement>("[data-action=fill]")].map(
    ({ dataset }) => dataset.text,
  );
  const isOwn = words !== "" && words !== drawnValue(field) && !samples.includes(words);
  if (isOwn && !(await confirmed(t("Idea.Use"), t("Idea.Replace", { words }), sample))) return;
  fill(page.querySelector("[name=mutual]"), mutual === "true");
  fill(field, text);
  field.focus();
}

export class SetupForms {
  constructor(
    private readonly view: SetupView,
    private readonly show: (change: Partial<SetupView>) => Promise<unknown>,
  ) {}

  sendButton(button: HTMLElement): Promise<boolean> {
    const isForTable = button.closest("[data-desk=table]") !== null;
    return sendFrom(button, isForTable ? holdTable : (command) => this.#send(command));
  }

  async #send(command: Sent): Promise<void> {
    if (command.type === "start") return start(command);
    const { first, second = "" } = command;
    const pc = await playSetup(
      command.type === "addLine" && first ? { ...command, from: [first, second] } : command,
    );
    if (pc) await this.show({ chosenPc: pc });
  }

  /** Sends a button of character creation, with the fields around it. */
  async make(button: HTMLElement): Promise<void> {
    const [page, fields] = [button.closest(".application"), fieldsAround(button)];
    if (!fields.every((field) => field.reportValidity()) || !(await isAgreed(button))) return;
    const typed = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const given = Object.assign(typed, button.dataset);
    await sendFields(fields, () => editCharacter(this.view.making?.uuid ?? "", given));
    if (button.dataset.make === "addTalent") await this.#endSearch(page);
  }

  /** Whoever types a Belief, an answer or a Line, and then goes to the next step, means to add it. */
  async addWhatIsTyped(page: HTMLElement): Promise<void> {
    for (const form of page.querySelectorAll("[data-form]")) {
      const button = form.querySelector<HTMLElement>("[data-make], [data-command]");
      const draft = draftIn(form.querySelector("[name=text], [name=topic]") ?? form);
      if (!button || !draft || !hasWords(draft)) continue;
      await attempt(() => (button.dataset.make ? this.make(button) : this.sendButton(button)));
    }
  }

  #endSearch(page: Element | null): Promise<unknown> {
    const field = page?.querySelector<HTMLInputElement>("[type=search]");
    if (field) field.value = "";
    return this.show({ search: "" });
  }

  /** A field of character creation names its edit, and one of the worksheet holds its command. */
  saverFor({ dataset: { make, pc, saves = "" } }: HTMLElement): (text: string) => Promise<unknown> {
    const uuid = pc ?? this.view.making?.uuid ?? "";
    return (text) =>
      make ? editCharacter(uuid, { make, text }) : sendSetup({ ...JSON.parse(saves), text } as SetupCommand);
  }
}
