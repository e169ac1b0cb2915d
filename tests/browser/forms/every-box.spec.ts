import type { Locator, Page } from "@playwright/test";
import { closeWindows, expect, previewOnly, test } from "../support";
import { reload } from "../support/saving";
import { boxesInTemplates, fillAll, lastBox, whereAre, type Where } from "./boxes";
import { STAGES, type Screen } from "./screens";

const BOXES = boxesInTemplates();
const KEPT: Where[] = ["stored", "box"];

test.beforeEach(previewOnly);

test("every template that has a box is in screens.ts", () => {
  const covered = Object.values(STAGES).flatMap(({ screens }) => screens.flatMap(({ draws }) => draws));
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

for (const [name, { isEmpty, modules, lay, screens, moveOn }] of Object.entries(STAGES)) {
  test.describe(() => {
    test.use({ worldOptions: { modules } });

    test(`no word is lost in ${name}`, async ({ world }) => {
      const [gm] = isEmpty ? [await world.join("Gamemaster")] : await world.guideTable(0);
      await lay(gm);
      const typed = new Map<Screen, string[]>();
      const seen = new Set<string>();
      let round = 0;

      /** Each mishap gets new words, as the one before may have saved the last. */
      async function type(screen: Screen, open?: Locator) {
        const shown = open ?? (await show(gm, screen));
        const selectors = screen.draws.flatMap((template) => BOXES.get(template) ?? []);
        await expect(shown.locator(selectors.join()).first()).toBeAttached();
        const { words, counts } = await fillAll(shown, `w${round++}`, selectors);
        for (const [index, selector] of selectors.entries()) if (counts[index] > 0) seen.add(selector);
        typed.set(screen, words);
        return shown;
      }

      async function check(screen: Screen, allowed: Where[], when: string) {
        const shown = await show(gm, screen);
        await expectWords(gm, typed.get(screen), allowed, `${screen.draws[0]}, after ${when}`);
        return shown;
      }

      for (const screen of screens) {
        await type(screen);
        const box = lastBox(await type(screen, await check(screen, KEPT, "closing")));
        if ((await box.count()) > 0) await box.press("Escape");
        await type(screen, await check(screen, KEPT, "Escape"));
      }

      const missed = screens
        .flatMap(({ draws }) => draws)
        .flatMap((template) => BOXES.get(template).filter((box) => !seen.has(box)));
      expect(missed, "boxes that were on no screen").toEqual([]);

      await reload(gm);
      for (const screen of screens) await type(screen, await check(screen, KEPT, "a reload"));

      await inAnotherCampaign(gm, async () => {
        for (const screen of screens.filter(({ draws }) => /^(table|map)\//.test(draws[0]))) {
          await show(gm, screen);
          expect(await whereAre(gm, typed.get(screen)), "in another campaign").not.toContain("box");
        }
      });
      for (const screen of screens) await check(screen, KEPT, "switching campaigns");

      for (const screen of screens.toReversed()) await type(screen);
      await moveOn(gm);
      for (const [screen, words] of typed) {
        if (screen.ends)
          await expectWords(gm, words, ["stored", "returned"], `${screen.draws[0]}, after moving on`);
        else await check(screen, [...KEPT, "returned"], "moving on");
      }
      // Each screen that the next scene has too.
      for (const screen of screens.filter(({ ends, draws }) => ends && draws[0].startsWith("table/")))
        await check(screen, ["stored", "returned"], "the next scene began");
    });
  });
}
