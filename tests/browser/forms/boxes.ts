/** Finds the boxes that the templates draw, fills those on a screen, and says where the words are afterwards. */
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { listFiles } from "../../../scripts/packs/files";

const TAG = /<(textarea|prose-mirror|input)\b((?:\{\{.*?\}\}|[^>])*)>/gs;
/** A search is no one's words. */
const NO_WORDS = /type="(checkbox|radio|file|hidden|number|range|color|search)"/;

/** A selector for what a tag draws: its fixed attributes by value, and the others by name. */
function selectorOf(tag: string, attributes: string) {
  const always = attributes
    .replaceAll(/\{\{#(if|unless).*?\{\{\/\1\}\}/gs, "{{}}")
    .replaceAll(/\{\{.*?\}\}/gs, "?");
  const tests = [...always.matchAll(/(name|maxlength|rows|data-[\w-]+)="([^"]*)"/g)].map(([, name, value]) =>
    value.includes("?") ? `[${name}]` : `[${name}="${value}"]`,
  );
  return tag + tests.join("");
}

/** A selector for each box, by the path of its template. */
export function boxesInTemplates() {
  const found = ["templates", "companions/templates"]
    .flatMap((folder) => listFiles(".", folder))
    .map((path) => {
      const tags = [...readFileSync(path, "utf8").matchAll(TAG)].filter(([whole]) => !NO_WORDS.test(whole));
      const name = path.replaceAll("\\", "/").replace("templates/", "").replace(".hbs", "");
      return [name, tags.map(([, tag, attributes]) => selectorOf(tag, attributes))] as const;
    });
  return new Map(found.filter(([, boxes]) => boxes.length > 0));
}

const BOX = "textarea, input:not([type]), input[type=text], prose-mirror";

/** Types other words into each box, and sends none. Gives the words, and how many boxes fit each selector. */
export function fillAll(screen: Locator, prefix: string, selectors: string[]) {
  return screen.evaluate(
    async (root, given) => {
      for (const fold of root.querySelectorAll("details:has([name], [data-saves])")) fold.open = true;
      const counts = given.selectors.map((selector) => root.querySelectorAll(selector).length);
      const words = [];
      for (const box of root.querySelectorAll(given.box)) {
        const word = `${given.prefix}x${words.length}z`;
        words.push(word);
        box.querySelector("button.toggle")?.click();
        const editor = box.querySelector("[contenteditable]");
        if (editor) editor.textContent = word;
        else box.value = word;
        (editor ?? box).dispatchEvent(new Event("input", { bubbles: true }));
        // An editor's draft is taken after the event.
        if (editor) await new Promise((next) => setTimeout(next));
      }
      return { words, counts };
    },
    { prefix, selectors, box: BOX },
  );
}

export const lastBox = (screen: Locator) =>
  screen.locator(":is(textarea, input:not([type]), input[type=text]):visible").last();

export type Where = "stored" | "box" | "returned" | "lost";

/** Where each word is. One that is stored counts as that, though a box may show it too. */
export function whereAre(page: Page, words: string[]): Promise<Where[]> {
  return page.evaluate(
    ([wanted, box]) => {
      const all = [game.actors, game.items, game.journal, game.messages].flatMap(({ contents }) => contents);
      const stored = JSON.stringify(all.map((each) => each.toObject()));
      const boxes = [...document.querySelectorAll(`.spark :is(${box})`)].map(({ value }) => value).join();
      const returned = document.querySelector(".sp-returned")?.textContent ?? "";
      const places = Object.entries({ stored, box: boxes, returned });
      return wanted.map((word) => places.find(([, text]) => text.includes(word))?.[0] ?? "lost");
    },
    [words, BOX],
  );
}
