import { uuid } from "../../tests/browser/support";
import { sendTable } from "../../tests/browser/support/table";
import { inWorld, join, median, ms, report } from "../harness";

const MOVES = 160;
const HOLDERS = ["Player 1", "Player 2", "Player 3"];

/** Runs in the page. Every move changes the Table. The flags are written directly, past a user's limit of 20. */
async function holdMoves({ target, turns }) {
  const flags = turns.map((turn) => {
    const id = foundry.utils.randomID();
    const command =
      turn % 8 === 0
        ? { type: "setLimit", kind: "veil", topic: `Topic ${turn}`, on: true }
        : { type: "answer", text: `Answer ${turn}` };
    return [`flags.spark-rpg.held_${id}`, JSON.stringify({ turn, desk: "table", target, command })];
  });
  await game.user.update(Object.fromEntries(flags));
}

const REDRAWS = `(async () => {
  const times = [];
  for (let run = 0; run < 41; run++) {
    const start = performance.now();
    await foundry.applications.instances.get("spark-table").render();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
})()`;

export const waiting = () =>
  inWorld(2, async (world) => {
    const [gm, ...players] = await join(world, ["Gamemaster", ...HOLDERS]);
    await sendTable(gm, "goTo", { phase: "closing" });
    await world.leave(gm);
    const [watcher] = players;
    await watcher.evaluate("game.system.api.table.open()");
    await watcher.evaluate(REDRAWS);
    const before = median(await watcher.evaluate(REDRAWS));
    for (const [seat, page] of players.entries()) {
      const turns = Array.from({ length: MOVES }, (_, index) => index + 1).filter(
        (turn) => turn % 3 === seat,
      );
      await page.evaluate(holdMoves, { target: uuid("NeoNihon"), turns });
    }
    await world.leave(...players.slice(1));
    await watcher.locator("#spark-table").getByText(`waiting for the GM: ${MOVES}`).waitFor();
    const after = median(await watcher.evaluate(REDRAWS));
    report(
      `Redrawing the Table with ${MOVES} moves waiting`,
      `${(after / before).toFixed(2)}× (${ms(after)} against ${ms(before)})`,
      "≤ 2×",
    );
    const replay = await watcher.evaluate(`new Promise((done) => {
      const start = performance.now();
      Hooks.once("spark-rpg.heldChanged", () => done(performance.now() - start));
      Hooks.callAll("updateActor", game.actors.getName("Shimura"), {});
    })`);
    report(`Playing those ${MOVES} again after a sheet changes`, ms(replay), "");
  });
