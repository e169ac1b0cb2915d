/** Takes the user to a Conflict: on the Table if that is open, or else in a window of its own. */
import { openMessage } from "../../campaign/table/conflicts";
import { features, type Joining } from "../../ui/features";
import { conflictApi } from "./api";
import { beginDeclaring } from "./choices";
import { unfold } from "./drafts";
import { copyOnTable } from "./slot";
import { showInWindow } from "./window";

type Message = ChatMessage.Implementation;

const MAIN_BUTTON = "button.is-primary";

async function showOnTable(message: Message): Promise<HTMLElement | undefined> {
  if (!foundry.applications.instances.has("spark-table")) return undefined;
  await features.openTable();
  return copyOnTable(message);
}

/** Shows a card with its main button in view, and leaves the focus where it is. */
export async function presentConflict(message: Message): Promise<HTMLElement> {
  const element = (await showOnTable(message)) ?? (await showInWindow(message));
  element.querySelector(MAIN_BUTTON)?.scrollIntoView({ block: "nearest" });
  return element;
}

/** Puts the caret in a field, with as much of its form in view as fits. */
function goTo(field: HTMLElement | null): void {
  field?.closest("[data-form]")?.scrollIntoView({ block: "nearest" });
  field?.focus();
}

/** Shows a Conflict, with the focus on what there is to do. `joining` fills in someone's form. */
export async function showForm(message: Message, joining?: Joining): Promise<void> {
  if (joining) beginDeclaring(message, joining);
  const element = await presentConflict(message);
  const stops = ["textarea[data-draft]", MAIN_BUTTON, ".sp-composer"];
  goTo(stops.map((stop) => element.querySelector<HTMLElement>(stop)).find(Boolean) ?? null);
}

/** Shows one of a side's fields, by its name. */
export async function showField(message: Message, actor: string, name: string): Promise<void> {
  unfold(message, actor);
  const element = await presentConflict(message);
  const fields = element.querySelectorAll<HTMLElement>(
    `[data-key="${CSS.escape(actor)}"] [name="${CSS.escape(name)}"]`,
  );
  // Someone with several declarations has a field for each. Go to the latest.
  const field = [...fields].at(-1) ?? null;
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  goTo(field);
}

/** Shows the open Conflict, and starts one if there is none. */
export async function showConflict(joining?: Joining): Promise<void> {
  const message = openMessage() ?? game.messages.get(await conflictApi.open());
  if (message) await showForm(message, joining);
}
