import { button, expect, notice, previewOnly, test } from "../support";
import { cardIn, openConflict, scoreOf, showWindow } from "../support/card";

/** Shimura has rolled a 1 against a 6, and may boost. */
async function bidding(world) {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: 6, Shimura: 1 });
  const boost = button(cardIn(brian), "+1 for 1 Influence");
  await expect(boost).toBeVisible();
  return { gm, brian, conflict, boost, score: scoreOf(cardIn(brian), "Shimura") };
}

test("on a slow line, each of three clicks is pending at once, and is a boost", async ({ world }) => {
  previewOnly();
  const { brian, boost, score } = await bidding(world);
  await brian.evaluate(() => {
    globalThis.wasPending = [];
    const look = ({ target }) =>
      setTimeout(() => globalThis.wasPending.push(target.closest("button").ariaBusy));
    addEventListener("click", look, { capture: true });
  });
  world.setDelay(600);
  for (let clicks = 0; clicks < 3; clicks++) {
    await boost.click();
    await brian.waitForTimeout(600);
  }
  await expect(score).toHaveText("4");
  await expect(boost).not.toHaveAttribute("aria-busy");
  expect(await brian.evaluate(() => globalThis.wasPending)).toEqual(["true", "true", "true"]);
  await expect(notice(brian)).toHaveCount(0);
});

test("a boost whose request is lost is paid once, and so is the one that overtakes it", async ({ world }) => {
  const { brian, boost, score } = await bidding(world);
  await brian.evaluate(() => {
    const { emit } = game.socket;
    game.socket.emit = function (...args) {
      if (args[1]?.kind === "request") game.socket.emit = emit;
      else emit.apply(this, args);
    };
  });
  await boost.click();
  await boost.click();
  await expect(score).toHaveText("3");
  await expect(boost).not.toHaveAttribute("aria-busy");
  await expect(boost).toContainText("2 left");
});

test("a burst of clicks is one boost and says so, and a held Enter is one too", async ({ world }) => {
  const { brian, boost, score } = await bidding(world);
  await boost.click({ clickCount: 3 });
  await expect(notice(brian)).toContainText("Quick clicks count as one boost.");
  await expect(score).toHaveText("2");
  await boost.focus();
  for (let repeats = 0; repeats < 3; repeats++) await brian.keyboard.down("Enter");
  await expect(score).toHaveText("3");
  await expect(boost).not.toHaveAttribute("aria-busy");
  await expect(boost).toContainText("2 left");
});

test("the Harm buttons stay where they are from one boost to the next", async ({ world }) => {
  const { gm, brian, conflict } = await bidding(world);
  const cards = [cardIn(brian), await showWindow(brian)];
  const places = () => Promise.all(cards.map((card) => button(card, /^Mind/).boundingBox()));
  const before = await places();
  await conflict.send(gm, "boost", "Shimura", { with: "harm" });
  for (const card of cards) await expect(scoreOf(card, "Shimura")).toHaveText("3");
  expect(await places()).toEqual(before);
});
