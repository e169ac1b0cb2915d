/** Lists the words that were handed back. A notification won't do: its text can't be selected, and a reload loses it. */
import { t } from "../../foundry/i18n";
import { plainText } from "../../util/html";
import { guardKeys } from "../guard";
import { allDrafts, dropDraft, keepDraft, type Draft } from "./draft-store";

let list: HTMLElement | undefined;
let listed = "";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function entryOf(draft: Draft): HTMLElement {
  const { label, value, returned = "", isRichText } = draft;
  const words = element("p", "sp-story", isRichText ? plainText(String(value)) : String(value));
  words.dir = "auto";
  const discard = element("button", "sp-button is-small", t("Ui.Discard"));
  discard.addEventListener("click", () => dropDraft(draft));
  const title = element("strong", "", label ? t("Ui.ReturnedFrom", { label }) : t("Ui.Returned"));
  return element(
    "div",
    "sp-card sp-stack sp-tight",
    title,
    element("p", "sp-hint", returned),
    words,
    discard,
  );
}

export function showReturned(): void {
  const drafts = allDrafts().filter(({ returned }) => returned);
  // Drawing it again at each key would undo a selection, and have it read out again.
  const now = JSON.stringify(drafts.map(({ key, returned }) => [key, returned]).sort());
  if (now === listed) return;
  listed = now;
  if (!list) {
    list = Object.assign(element("div", "spark sp-returned"), { role: "alert", tabIndex: 0 });
    guardKeys(list);
  }
  list.replaceChildren(...drafts.map(entryOf));
  if (drafts.length > 0) document.body.append(list);
  else list.remove();
}

/** Hands back words that a form kept among its own choices. */
export function handBackWords(words: Pick<Draft, "key" | "label" | "value" | "returned">): void {
  keepDraft({ ...words, about: "", scope: "", base: "", isWords: true, savesItself: false });
}
