import type { Page } from "@playwright/test";
import { closeWindows, ready } from "../../tests/browser/support";
import type { World } from "../../tests/browser/support/world";
import { inWorld, join, median, ms, report } from "../harness";
import { mainThreadTime } from "../main-thread";

const TURNS = 5;

/** The first opening after a reload, so that no earlier one has read the journal or loaded the page for it. */
async function openingTime(gm: Page) {
  await gm.reload().then(() => ready(gm));
  await closeWindows(gm);
  return mainThreadTime(gm, () => gm.evaluate(() => game.system.api.prep.open()));
}

export async function prep() {
  const tabs: Page[] = [];
  const seat = (then: () => Promise<void>) => async (world: World) => {
    tabs.push(...(await join(world, ["Gamemaster"])));
    await then();
  };
  const measure = async () => {
    const times: number[][] = [[], []];
    // The two worlds take turns, so that both feel the same noise.
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [at, gm] of tabs.entries()) times[at].push(await openingTime(gm));
    }
    const [short, long] = times.map(median);
    report(
      "Opening the Prep page, 120 episodes against 12",
      `${(long / short).toFixed(2)}× (${ms(long)} against ${ms(short)})`,
      "≤ 2×",
    );
  };
  await inWorld(
    12,
    seat(() => inWorld(120, seat(measure))),
  );
}
