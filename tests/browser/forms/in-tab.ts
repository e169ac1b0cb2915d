/**
 * What the GM does at a screen: she goes there, looks for her words, and types new ones. All but `enterTab`
 * runs in her tab, as each call from the test would cost more than the step itself.
 */
import type { Page } from "@playwright/test";

/** One step on the way to a screen. Each selector is looked for inside what the way has reached. */
export type Step =
  /** Opens a window of the API, such as "table". */
  | { open: string }
  /** Opens the sheet of an actor or an item, by its name. */
  | { sheet: string }
  | { notes: string }
  /** Presses without a pointer, since words that were handed back may lie over a window. */
  | { press: string; unless?: string }
  /** Gives a field a value, if it has none or is a list. */
  | { set: string; to: string }
  | { unfold: string }
  | { until: string }
  | { within: string }
  /** Goes on from another part of the page. */
  | { at: string };

export type Where = "stored" | "box" | "returned" | "lost";

/** Gives what `read` does, as soon as that passes the test, or when it has taken too long. */
async function waitFor(read, isDone = Boolean) {
  const end = performance.now() + 12_000;
  for (;;) {
    const value = read();
    if (isDone(value) || performance.now() > end) return value;
    await new Promise((next) => setTimeout(next, 10));
  }
}

async function find(root: ParentNode, selector: string) {
  const found = await waitFor(() => root.querySelector(selector));
  if (!found) throw new Error(`Nothing matches ${selector}`);
  return found;
}

/** Takes a step, and gives the element that the way has then reached. */
async function take(root: Element, step: Step) {
  if ("open" in step) {
    await game.system.api[step.open].open();
    return find(document, `#spark-${step.open}`);
  }
  if ("notes" in step) {
    await game.system.api.setup.openNotes(step.notes);
    return find(document, "#spark-notes");
  }
  if ("sheet" in step) {
    const { sheet } = game.actors.getName(step.sheet) ?? game.items.getName(step.sheet);
    return (await sheet.render({ force: true })).element;
  }
  if ("at" in step) return find(document, step.at);
  if ("within" in step) return find(root, step.within);
  if ("unfold" in step) for (const fold of root.querySelectorAll(step.unfold)) fold.open = true;
  if ("until" in step) await find(root, step.until);
  if ("press" in step && !(step.unless && root.querySelector(step.unless)))
    (await find(root, step.press)).dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true }),
    );
  if ("set" in step) {
    const field = await find(root, step.set);
    if (field.value && !field.matches("select")) return root;
    field.value = step.to;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  return root;
}

function boxesIn(root: ParentNode) {
  return [...root.querySelectorAll("textarea, input:not([type]), input[type=text], prose-mirror")];
}

/** Closes every window, and follows the way to a screen. */
async function show(way: Step[]) {
  const windows = [...foundry.applications.instances.values()].filter(({ element }) =>
    element?.matches(".spark"),
  );
  await Promise.all(windows.map((window) => window.close()));
  let root = document.body;
  for (const step of way) root = await take(root, step);
  return root;
}

/** Where each word is. One that is stored counts as that, though a box may show it too. */
function whereAre(words: string[]): Where[] {
  const all = [game.actors, game.items, game.journal, game.messages].flatMap(({ contents }) => contents);
  const places = Object.entries({
    stored: JSON.stringify(all.map((each) => each.toObject())),
    box: boxesIn(document)
      .filter((box) => box.closest(".spark"))
      .map(({ value }) => value)
      .join(),
    returned: document.querySelector(".sp-returned")?.textContent ?? "",
  });
  return words.map((word) => places.find(([, text]) => text.includes(word))?.[0] ?? "lost");
}

/** The words that don't come to be in one of these places, each with where it is. */
function strays(words: string[], allowed: Where[]) {
  const read = () =>
    whereAre(words).flatMap((where, index) => (allowed.includes(where) ? [] : `${words[index]}: ${where}`));
  return waitFor(read, ({ length }) => length === 0);
}

/** Types other words into each box, and sends none. Gives the words, and the selectors that fit a box. */
async function fillAll(root: Element, prefix: string, selectors: string[]) {
  await find(root, selectors.join());
  for (const fold of root.querySelectorAll("details:has([name], [data-saves])")) fold.open = true;
  const seen = selectors.filter((selector) => root.querySelector(selector));
  const words = [];
  for (const box of boxesIn(root)) {
    const word = `${prefix}x${words.length}z`;
    words.push(word);
    box.querySelector("button.toggle")?.click();
    const editor = box.querySelector("[contenteditable]");
    if (editor) editor.textContent = word;
    else box.value = word;
    (editor ?? box).dispatchEvent(new Event("input", { bubbles: true }));
    // An editor's draft is taken after the event.
    if (editor) await new Promise((next) => setTimeout(next));
  }
  return { words, seen };
}

/** Puts the caret in the last plain box that shows, and says whether there is one. */
function focusLast(root: Element) {
  const box = boxesIn(root).findLast((it) => !it.matches("prose-mirror") && it.checkVisibility());
  box?.focus();
  return Boolean(box);
}

/** From now on, and after each reload, the tab has these functions in `globalThis.writer`. */
export async function enterTab(page: Page) {
  const all = [waitFor, find, take, boxesIn, show, whereAre, strays, fillAll, focusLast];
  const script = `{ const writer = () => { ${all.join("\n")}
    return { ${all.map(({ name }) => name).join()} }; }; globalThis.writer = writer(); }`;
  await page.addInitScript(script);
  await page.evaluate(script);
}
