import type { Page } from "@playwright/test";
import { TIMING } from "../../../src/referee/protocol";
import { closeWindows, expect, previewOnly, test } from "../support";
import { reload } from "../support/saving";
import { shortenTimers } from "../support/timers";
import { boxesInTemplates } from "./boxes";
import { enterTab, type Where } from "./in-tab";
import { VISITS, type Screen, type Stage } from "./screens";

const BOXES = boxesInTemplates();
const KEPT: Where[] = ["stored", "box"];
const GONE_ON: Where[] = ["stored", "returned"];

test.beforeEach(previewOnly);

test("every template that has a box is in screens.ts", () => {
  const stages = Object.values(VISITS).flatMap((visit) => Object.values(visit.stages));
  const covered = stages.flatMap(({ screens }) => screens.flatMap(({ draws }) => draws));
  expect([...new Set(covered)].sort()).toEqual([...BOXES.keys()].sort());
});

const selectorsOf = ({ draws }: Screen) => draws.flatMap((template) => BOXES.get(template) ?? []);

/** Puts another campaign in play for a while. It is a copy, so it has the same boxes. */
async function inAnotherCampaign(gm: Page, visit: () => Promise<void>) {
  const own = await gm.evaluate(async () => {
    const setting = game.actors.find(({ type }) => type === "setting");
    const copy = await Actor.create({ ...setting.toObject(), _id: null, name: "Elsewhere" });
    await game.settings.set("spark-rpg", "activeSetting", copy.uuid);
    return setting.uuid;
  });
  await visit();
  await gm.evaluate(async (it) => void (await game.settings.set("spark-rpg", "activeSetting", it)), own);
}

/** Makes each filling's words unlike any other's. */
let fillings = 0;

/** Types into every box of a stage, and interrupts in five ways. Each look closes the window and opens it again. */
async function interrupt(gm: Page, { screens, moveOn }: Stage) {
  const typed = new Map<Screen, string[]>(screens.map((screen) => [screen, []]));
  const seen = new Set<string>();
  const [ending, lasting] = [screens.filter(({ ends }) => ends), screens.filter(({ ends }) => !ends)];

  /** Looks for a screen's words, and types afresh if it is asked to, as an interruption may have saved them. */
  async function look(screen: Screen, allowed: Where[], when: string, then?: "type" | "type and stay") {
    const given = { way: screen.way, words: typed.get(screen), selectors: selectorsOf(screen) };
    const found = await gm.evaluate(
      async ({ way, words, selectors, allowed, then, prefix }) => {
        const shown = await writer.show(way);
        const strays = await writer.strays(words, allowed);
        const filled = then && (await writer.fillAll(shown, prefix, selectors));
        return { strays, filled, isInBox: then === "type and stay" && writer.focusLast(shown) };
      },
      { ...given, allowed, then, prefix: `w${fillings++}` },
    );
    expect(found.strays, `${screen.draws[0]}, ${when}`).toEqual([]);
    if (found.filled) typed.set(screen, found.filled.words);
    for (const selector of found.filled?.seen ?? []) seen.add(selector);
    return found.isInBox;
  }

  for (const screen of screens) {
    if (await look(screen, KEPT, "at first", "type and stay")) await gm.keyboard.press("Escape");
    await look(screen, KEPT, "after Escape and closing", "type");
  }
  const missed = screens.flatMap(selectorsOf).filter((selector) => !seen.has(selector));
  expect(missed, "boxes that were on no screen").toEqual([]);

  await inAnotherCampaign(gm, async () => {
    for (const screen of screens.filter(({ draws }) => /^(table|map)\//.test(draws[0]))) {
      const places = await gm.evaluate(
        async ([way, words, boxes]) => {
          await writer.find(await writer.show(way), boxes);
          return writer.whereAre(words);
        },
        [screen.way, typed.get(screen), selectorsOf(screen).join()],
      );
      expect(places, `${screen.draws[0]}, in another campaign`).not.toContain("box");
    }
  });
  await reload(gm);
  // The first screen that ends is typed in last, so that it is open when the GM moves on.
  for (const screen of [...lasting, ...ending.toReversed()])
    await look(screen, KEPT, "after closing, switching campaigns and a reload", "type");

  await moveOn(gm);
  const ended = ending.flatMap((screen) => typed.get(screen));
  const strays = await gm.evaluate(([words, allowed]) => writer.strays(words, allowed), [ended, GONE_ON]);
  expect(strays, "after moving on").toEqual([]);
  for (const screen of lasting) await look(screen, [...KEPT, "returned"], "after moving on");
  // Each screen that the next scene has too.
  for (const screen of ending.filter(({ draws }) => draws[0].startsWith("table/")))
    await look(screen, GONE_ON, "after the next scene began");
}

for (const [name, { worldOptions, stages }] of Object.entries(VISITS)) {
  test.describe(() => {
    test.use({ worldOptions });

    test(`no word is lost in ${name}`, async ({ world }) => {
      const gm = await world.join("Gamemaster");
      await enterTab(gm);
      // After a reload the referee waits for another tab's writes, and here there is no other tab.
      await shortenTimers(gm, TIMING.grace);
      for (const [title, stage] of Object.entries(stages)) {
        await test.step(title, async () => {
          await closeWindows(gm);
          await stage.lay(gm);
          await interrupt(gm, stage);
        });
      }
    });
  });
}
