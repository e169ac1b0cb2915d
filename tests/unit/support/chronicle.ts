import { chronicleDesk } from "../../../src/referee/chronicle/desk";
import type { MemoryWorld } from "./game";

export const pagesIn = (world: MemoryWorld) => world.all("JournalEntry").flatMap((entry) => entry.pages);
export const flagsOf = (page) => page?.flags?.["spark-rpg"] ?? {};

/** The chronicle's desk for a world in memory. A message's id is also its words, and Chris said them. */
export function chronicleDeskFor(world: () => MemoryWorld) {
  return chronicleDesk(() => ({
    recordAt: (uuid) => {
      const { record, quotations } = flagsOf(pagesIn(world()).find((page) => page.uuid === uuid));
      return record ?? quotations;
    },
    said: (message) =>
      message === "whisper"
        ? undefined
        : { quotation: { message, actor: "", name: "Chris", text: message, users: ["chris"] } },
    pages: () =>
      pagesIn(world()).flatMap((page) => {
        const record = flagsOf(page).record ?? flagsOf(page).quotations;
        return record ? { uuid: page.uuid, record } : [];
      }),
  }));
}
