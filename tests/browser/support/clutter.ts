import type { Page } from "@playwright/test";
import { Store } from "../../../preview/server/store";

/** The module that the clutter belongs to. */
export const CALENDAR = "tests/fixtures/calendar";

const WORDS = "The harvest fair is held on the first dry day after the rains. ";

/** Adds 5,000 messages, 500 journal entries and 300 actors that aren't Spark's to a world's folder, or a share of them. */
export function storeClutter(directory: string, share = 1) {
  const store = new Store(directory);
  const author = store.all("User")[0]._id;
  const add = (name, count: number, dataOf: (index: number) => object) => {
    for (let index = 0; index < count * share; index++) {
      const _stats = { createdTime: index, modifiedTime: index };
      store.put(name, { _id: `Clutter${String(index).padStart(9, "0")}`, _stats, ...dataOf(index) });
    }
  };
  add("ChatMessage", 5000, () => ({ type: "base", author, content: WORDS.repeat(4) }));
  add("JournalEntry", 500, (index) => ({
    name: `Almanac ${index}`,
    pages: [{ _id: "AlmanacPage00000", name: "Feasts", type: "text", text: { content: WORDS.repeat(100) } }],
  }));
  add("Actor", 300, (index) => ({
    name: `Saint ${index}`,
    type: "calendar.saint",
    system: { life: WORDS.repeat(50) },
  }));
}

/** The calendar writes a setting, a message, and flags on a journal entry, a user, its own actor and a PC. */
export const tick = (gm: Page) => gm.evaluate(() => globalThis.calendar.tick());
