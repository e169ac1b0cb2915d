import { ready } from "../../tests/browser/support";
import type { World } from "../../tests/browser/support/world";
import { booster, meter } from "../clicks";
import { inWorld, join, median, ms, report } from "../harness";

/** Of dialogue, in each scene. They are in its record, and still in the chat. */
const LINES = 100;

export async function campaign() {
  const tables = [];
  const seat = (then) => async (world: World) => {
    const pages = await join(world, ["Gamemaster", "Player 1"]);
    const count = meter(pages[0]);
    await pages[0].reload().then(() => ready(pages[0]));
    tables.push({ boost: await booster(pages), count, times: [], bytes: [] });
    await then();
  };
  // The two worlds take turns, so that both feel the same noise.
  const compare = async () => {
    for (let turn = 0; turn < 50; turn++) {
      for (const { boost, count, times, bytes } of tables) {
        const before = count.bytes;
        times.push((await boost()).inLog);
        bytes.push(count.bytes - before);
      }
    }
  };
  await inWorld(
    12,
    seat(() => inWorld(120, seat(compare), LINES)),
    LINES,
  );
  const [short, long] = tables.map(({ times, bytes }) => ({ time: median(times), bytes: median(bytes) }));
  report(
    "A click's time after 120 episodes of 100 lines a scene, against 12",
    `${(long.time / short.time).toFixed(2)}× (${ms(long.time)} against ${ms(short.time)})`,
    "≤ 1.2×",
  );
  report(
    "A click's bytes after 120 episodes, against 12",
    `${(long.bytes / short.bytes).toFixed(2)}× (${long.bytes} against ${short.bytes})`,
    "≤ 1.2×",
  );
}
