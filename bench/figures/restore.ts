import type { Page } from "@playwright/test";
import { closeWindows, uuid } from "../../tests/browser/support";
import { inWorld, ms, report } from "../harness";
import { sparkTime } from "../main-thread";

/** A saved campaign, with its episodes repeated until there are this many. */
function lengthened(text: string, episodes: number): string {
  const file = JSON.parse(text);
  const journal = Array.from({ length: episodes }, (_, index) => {
    const entry = structuredClone(file.journal[index % file.journal.length]);
    entry.flags["spark-rpg"].episode.number = index + 1;
    return { ...entry, _id: `${entry._id.slice(0, 11)}${String(index + 1).padStart(5, "0")}` };
  });
  file.setting.system.table.episode = episodes + 1;
  return JSON.stringify({ ...file, journal });
}

/** Restores a file through the window, as a GM does. */
async function restoreIn(gm: Page, text: string) {
  const window = gm.locator("#spark-campaigns");
  const file = { name: "campaign.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await window.locator("[type=file]").setInputFiles(file);
  await window.getByRole("button", { name: "Restore this campaign" }).click({ timeout: 120_000 });
  await window.getByText("In play").waitFor({ timeout: 240_000 });
}

export async function restore() {
  let saved = "";
  await inWorld(3, async (world) => {
    const gm = await world.join("Gamemaster");
    saved = await gm.evaluate((setting) => game.system.api.campaigns.save(setting), uuid("NeoNihon"));
  });
  const times: number[] = [];
  for (const episodes of [120, 1200]) {
    await inWorld(0, async (world) => {
      const gm = await world.join("Gamemaster");
      await closeWindows(gm);
      await gm.evaluate(() => game.system.api.campaigns.open());
      const text = lengthened(saved, episodes);
      times.push(await sparkTime(gm, () => restoreIn(gm, text)));
    });
  }
  const [short, long] = times;
  report(
    "Spark's own processor time to restore 1,200 episodes, against 120",
    `${(long / short).toFixed(1)}× (${ms(long)} against ${ms(short)})`,
    "≤ 12×",
  );
}
