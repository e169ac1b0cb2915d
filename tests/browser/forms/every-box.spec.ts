import type { Locator, Page } from "@playwright/test";
import { closeWindows, expect, previewOnly, test } from "../support";
import { reload } from "../support/saving";
import { boxesInTemplates, fillAll, lastBox, whereAre, type Where } from "./boxes";
import { VISITS, type Screen, type Stage } from "./screens";

const BOXES = boxesInTemplates();
const KEPT: Where[] = ["stored", "box"];

test.beforeEach(previewOnly);

test("every template that has a box is in screens.ts", () => {
  const stages = Object.values(VISITS).flatMap((visit) => Object.values(visit.stages));
  const covered = stages.flatMap(({ screens }) => screens.flatMap(({ draws }) => draws));
  expect([...new Set(covered)].sort()).toEqual([...BOXES.keys()].sort());
});

async function expectWords(gm: Page, words: string[], allowed: Where[], when: string) {
  const strays = async () =>
    (await whereAre(gm, words)).flatMap((where, index) =>
      allowed.includes(where) ? [] : `${words[index]}: ${where}`,
    );
  await expect.poll(strays, when).toEqual([]);
}

async function show(gm: Page, screen: Screen) {
  await closeWindows(gm);
  const shown = await screen.open(gm);
  await expect(shown).toBeAttached();
  return shown;
}

/** Puts another campaign in play for a while. It is a copy, so it has the same boxes. */
async function inAnotherCampaign(gm: Page, visit: () => Promise<void>) {
  const [own, other] = await gm.evaluate(async () => {
    const setting = game.actors.find(({ type }) => type === "setting");
    const copy = await Actor.create({ ...setting.toObject(), _id: null, name: "Elsewhere" });
    return [setting.uuid, copy.uuid];
  });
  const play = (uuid: string) =>
    gm.evaluate(async (it) => void (await game.settings.set("spark-rpg", "activeSetting", it)), uuid);
  await play(other);
  await visit();
  await play(own);
}

/** Makes each filling's words unlike any other's. */
let fillings = 0;

/** Types into every box of a stage, and interrupts in five ways. Each look closes the window and opens it again. */
async function interrupt(gm: Page, { screens, moveOn }: Stage) {
  const typed = new Map<Screen, string[]>();
  const selectorsOf = ({ draws }: Screen) => draws.flatMap((template) => BOXES.get(template) ?? []);
  const seen = new Set<string>();

  async function type(screen: Screen, shown: Locator) {
    const selectors = selectorsOf(screen);
    await expect(shown.locator(selectors.join()).first()).toBeAttached();
    const { words, counts } = await fillAll(shown, `w${fillings++}`, selectors);
    for (const [index, selector] of selectors.entries()) if (counts[index] > 0) seen.add(selector);
    typed.set(screen, words);
    return shown;
  }

  async function check(screen: Screen, allowed: Where[], when: string) {
    const shown = await show(gm, screen);
    await expectWords(gm, typed.get(screen), allowed, `${screen.draws[0]}, after ${when}`);
    return shown;
  }

  // The words are typed afresh after each look, as an interruption may have saved them.
  for (const screen of screens) {
    const box = lastBox(await type(screen, await show(gm, screen)));
    if ((await box.count()) > 0) await box.press("Escape");
    await type(screen, await check(screen, KEPT, "Escape and closing"));
  }
  const missed = screens.flatMap(selectorsOf).filter((selector) => !seen.has(selector));
  expect(missed, "boxes that were on no screen").toEqual([]);

  await inAnotherCampaign(gm, async () => {
    for (const screen of screens.filter(({ draws }) => /^(table|map)\//.test(draws[0]))) {
      await show(gm, screen);
      expect(await whereAre(gm, typed.get(screen)), "in another campaign").not.toContain("box");
    }
  });
  await reload(gm);
  // The first screen that ends is typed in last, so that it is open when the GM moves on.
  for (const screen of [
    ...screens.filter(({ ends }) => !ends),
    ...screens.filter(({ ends }) => ends).toReversed(),
  ])
    await type(screen, await check(screen, KEPT, "closing, switching campaigns and a reload"));

  await moveOn(gm);
  for (const screen of screens.filter(({ ends }) => ends))
    await expectWords(gm, typed.get(screen), ["stored", "returned"], `${screen.draws[0]}, after moving on`);
  for (const screen of screens.filter(({ ends }) => !ends))
    await check(screen, [...KEPT, "returned"], "moving on");
  // Each screen that the next scene has too.
  for (const screen of screens.filter(({ ends, draws }) => ends && draws[0].startsWith("table/")))
    await check(screen, ["stored", "returned"], "the next scene began");
}

for (const [name, { worldOptions, stages }] of Object.entries(VISITS)) {
  test.describe(() => {
    test.use({ worldOptions });

    test(`no word is lost in ${name}`, async ({ world }) => {
      const gm = await world.join("Gamemaster");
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
