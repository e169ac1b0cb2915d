/** From an empty world to a table, in a tab. */
import { expect } from "vitest";
import { Game, MemoryWorld } from "./game";
import { join } from "./tab";

/** The set-up desk leaves it to Spark's Actor class to let the players read a new Setting. */
class EmptyWorld extends MemoryWorld {
  put(name: string, data, parent?: string) {
    super.put(name, data.type === "setting" ? { ownership: { default: 2 }, ...data } : data, parent);
  }
}

/** The GM alone in an empty world. */
export async function emptyWorld() {
  const played = new Game(new EmptyWorld([]));
  return { played, tab: await join(played, "gm", { away: ["brian", "chris", "dave", "guest"] }) };
}

/** The GM at the welcome page. `file` is a setting file that she has imported. */
export async function welcome(file?: object) {
  const { played, tab } = await emptyWorld();
  const imported = file && (await tab.api.sharing.import(new Blob([JSON.stringify(file)])));
  return { played, tab, imported, setup: await tab.open("setup") };
}

/** Some pages wait for a compendium. */
export const expectPage = (setup, title: string) =>
  expect.poll(() => setup.part("h2").text, { interval: 5, timeout: 30_000 }).toContain(title);

export async function next(setup, title: string) {
  await setup.press(/^Next$/);
  await expectPage(setup, title);
}

export async function quickStart(setup, title: string) {
  await setup.press(`Quick start: ${title}`);
  await expectPage(setup, "Where we are");
}
