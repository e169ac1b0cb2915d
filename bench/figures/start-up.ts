import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ready } from "../../tests/browser/support";
import { openConflict } from "../../tests/browser/support/card";
import { startScene, tableOf } from "../../tests/browser/support/table";
import { inWorld, report } from "../harness";

function sizeOf(urls: string[]) {
  const files = urls.flatMap((url) => /spark-rpg\/(.*\.mjs)$/.exec(url)?.[1] ?? []);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  return `${(bytes / 1000).toFixed(1)} kB in ${files.length} files`;
}

export const startUp = () =>
  inWorld(1, async (world) => {
    const gm = await world.join("Gamemaster");
    await startScene(gm);
    await (await openConflict(gm)).between({ Shimura: 1, Gisaku: null });
    const player = await world.join("Player 2");
    await player.reload().then(() => ready(player));
    await tableOf(player).locator(".sp-conflict.is-open").waitFor();
    await player.waitForLoadState("networkidle");
    const fetched = await player.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    report("JavaScript to sit at the Table in a Conflict, gzipped", sizeOf(fetched), "≤ 220 kB in 4 files");
  });
