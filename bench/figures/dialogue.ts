import type { Page } from "@playwright/test";
import { idOf } from "../../tests/browser/support";
import { openTable } from "../../tests/browser/support/table";
import type { World } from "../../tests/browser/support/world";
import { inWorld, median, ms, report } from "../harness";

/** The milliseconds from pressing Send until the line is in the speaker's own column, laid out. */
function timeLine(page: Page, text: string) {
  return page.evaluate((words) => {
    const column = document.querySelector(".sp-dialogue");
    column.querySelector("textarea").value = words;
    const start = performance.now();
    return new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        const last = column.querySelector(".sp-spoken:last-child");
        if (!last.textContent.includes(words)) return;
        observer.disconnect();
        last.getBoundingClientRect();
        resolve(performance.now() - start);
      });
      observer.observe(column, { subtree: true, childList: true });
      column.querySelector<HTMLElement>('[data-action="say"]').click();
    });
  }, text);
}

export async function dialogue() {
  const tables = [];
  const seat = (count: number, then: () => Promise<void>) => async (world: World) => {
    const player = await world.join("Player 1");
    await player.evaluate(
      async ({ length, actor }) => {
        const lines = Array.from({ length }, (_, index) => ({
          content: `<p>Line ${index}: the rice is not in yet.</p>`,
          style: CONST.CHAT_MESSAGE_STYLES.IC,
          speaker: { actor },
        }));
        await ChatMessage.createDocuments(lines);
      },
      { length: count, actor: idOf("Shimura") },
    );
    // The host's chat log is still drawing them all.
    await player.locator("#chat .message", { hasText: `Line ${count - 1}:` }).waitFor({ state: "attached" });
    const gm = await world.join("Gamemaster");
    for (const page of [gm, player]) await (await openTable(page)).locator(".sp-spoken").first().waitFor();
    const writes = () => world.writes(gm).length + world.writes(player).length;
    const size = () => gm.evaluate(() => JSON.stringify(game.actors.getName("NeoNihon").toObject()).length);
    tables.push({ player, writes, size, times: [] });
    await then();
  };
  const TURNS = 40;
  // The two worlds take turns, so that both feel the same noise.
  const compare = async () => {
    const [, long] = tables;
    const before = { writes: long.writes(), size: await long.size() };
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { player, times } of tables) {
        times.push(await timeLine(player, `Turn ${turn}.`));
        await player.waitForTimeout(150);
      }
    }
    report("Writes for a line of dialogue", String((long.writes() - before.writes) / TURNS), "1");
    report(`The Setting's growth over ${TURNS} lines`, `${(await long.size()) - before.size} bytes`, "0");
  };
  await inWorld(
    1,
    seat(200, () => inWorld(1, seat(2000, compare))),
  );
  const [short, long] = tables.map(({ times }) => median(times));
  report(
    "Saying a line in a scene of 2,000, against 200",
    `${(long / short).toFixed(2)}× (${ms(long)} against ${ms(short)})`,
    "≤ 1.2×",
  );
}
