/** Keeps this client in the terms of the campaign in play. */
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { useTerms } from "../../foundry/i18n";
import { pickedIcons, TERMS_HOOK } from "../../foundry/terms";
import { publishedTerms, TERMS, type Terms } from "../../rules/terms";
import { watchEach } from "../../ui/watch";

/** The terms that this client shows, as JSON. */
let shown = JSON.stringify(publishedTerms());

async function redrawMessage(element: HTMLElement): Promise<void> {
  const message = game.messages.get(element.dataset.messageId ?? "");
  if (!message || !systemOf(message, "conflict", "notice", "roll")) return;
  const fresh = (await message.renderHTML()).querySelector(".message-content");
  if (fresh) element.querySelector(".message-content")?.replaceChildren(...fresh.childNodes);
}

/** Redraws all of Spark's windows and chat messages, since sheets and notices don't watch for a change of terms. */
function redraw(): void {
  for (const actor of game.actors) if (systemOf(actor, "pc", "setting")) actor.prepareDerivedData();
  for (const window of foundry.applications.instances.values()) {
    if (window.rendered && window.element.classList.contains("spark")) void window.render();
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-message-id]"))
    void redrawMessage(element);
}

function show(terms: Terms): void {
  useTerms(terms);
  pickedIcons.clear();
  for (const term of TERMS) if (terms.words[term].icon) pickedIcons.set(term, terms.words[term].icon);
  Hooks.callAll(TERMS_HOOK);
  redraw();
}

function showIfChanged(): void {
  const terms = systemOf(activeSetting(), "setting")?.table.terms ?? publishedTerms();
  const json = JSON.stringify(terms);
  if (json === shown) return;
  shown = json;
  show(terms);
}

function followTerms(): void {
  showIfChanged();
  // Not batched: the referee's very next write must already use the new words.
  watchEach(["createActor", "updateActor", "deleteActor", "createSetting", "updateSetting"], (subject) => {
    if (!(subject instanceof Actor) || subject.type === "setting") showIfChanged();
  });
}

export function registerTerms(): void {
  Hooks.once("ready", followTerms);
}

/** Shows a GM the form for the terms of the campaign in play. */
export async function openTerms(): Promise<void> {
  await (await import("./window")).TermsWindow.open();
}
