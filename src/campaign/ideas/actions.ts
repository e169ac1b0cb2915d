/**
 * "An idea", beside a blank box. A window spreads `IDEA_ACTIONS` into its actions, and draws the partial
 * `spark.ui.idea` after the box's fields, in the same element. Only this user sees what is offered.
 */
import { t } from "../../foundry/i18n";
import { Refusal } from "../../rules/refusal";
import type { Handler } from "../../ui/actions";
import { confirmed } from "../../ui/windows/confirm";
import { isField, showValue, type Field } from "../../ui/forms/fields";
import { ideasFor } from "./gather";
import { holdTable } from "../table/commands";
import type { Idea, IdeaRequest } from "./pure/ideas";

/** For `ui/idea.hbs`. */
export interface IdeaContext extends IdeaRequest {
  offered?: Idea;
}

interface Redrawn {
  render(): Promise<unknown>;
}

const TEXT_FIELDS = "textarea, input:not([type]), input[type=text]";

/** One box has an idea open at a time. `seen` is what that box has been offered since. */
let open: { request: IdeaRequest; idea: Idea; seen: string[] } | undefined;

function openFor({ kind, faction = "" }: IdeaRequest): typeof open {
  return open?.request.kind === kind && open.request.faction === faction ? open : undefined;
}

export function ideaFor(kind: IdeaRequest["kind"], faction = ""): IdeaContext {
  return { kind, faction, offered: openFor({ kind, faction })?.idea };
}

/** Ideas are gathered anew each time, since play moves on. None comes twice until all have been seen. */
async function offer(request: IdeaRequest): Promise<void> {
  const ideas = await ideasFor(request);
  const seen = openFor(request)?.seen ?? [];
  // Starting further down each time keeps one kind of source from being used up first.
  const unseen = [...ideas.slice(seen.length), ...ideas].find(
    ({ texts: [text = ""] }) => !seen.includes(text),
  );
  const idea = unseen ?? ideas[0];
  if (!idea) throw new Refusal("Idea.None");
  open = { request, idea, seen: [...(unseen ? seen : []), idea.texts[0] ?? ""] };
}

function fieldsBeside(control: HTMLElement): Field[] {
  let wrapper = control.parentElement;
  while (wrapper && !wrapper.querySelector(TEXT_FIELDS)) wrapper = wrapper.parentElement;
  return [...(wrapper?.querySelectorAll(TEXT_FIELDS) ?? [])].filter(isField);
}

/** Fills in a field as if the user had typed it, so that it is a draft, or saves itself, like any other. */
function type(field: Field, text: string): void {
  const limit = "maxLength" in field && field.maxLength > 0 ? field.maxLength : undefined;
  showValue(field, text.slice(0, limit));
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}

export const IDEA_ACTIONS: Record<"idea" | "useIdea" | "dropIdea", Handler<Redrawn>> = {
  async idea({ kind, faction = "" }) {
    await offer({ kind: kind as IdeaRequest["kind"], faction });
    await this.render();
  },

  async useIdea(_data, control) {
    const { texts = [], place } = open?.idea ?? {};
    const fields = fieldsBeside(control).slice(0, texts.length);
    const words = fields
      .map(({ value }) => value.trim())
      .filter(Boolean)
      .join(", ");
    if (words && !(await confirmed(t("Idea.Use"), t("Idea.Replace", { words }), control))) return;
    for (const [index, field] of fields.entries()) type(field, texts[index] ?? "");
    fields[0]?.focus();
    open = undefined;
    await this.render();
    if (place) await holdTable({ type: "setPlace", name: place });
  },

  async dropIdea(_data, control) {
    fieldsBeside(control)[0]?.focus();
    open = undefined;
    await this.render();
  },
};
