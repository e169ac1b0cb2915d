import {
  button,
  closeWindows,
  expect,
  notice,
  openSheet,
  previewOnly,
  systemOf,
  test,
  update,
} from "../support";
import { cardIn, closeWindow, openConflict, scoreOf, showWindow, status } from "../support/card";
import { reload } from "../support/saving";

test("each boost that a player means is paid once, and no other", async ({ world }) => {
  previewOnly();
  const [first, brian] = await world.guideTable(1);
  let gm = first;
  await update(gm, "Shimura", { "system.influence": 19 });
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: null, Shimura: null });
  await conflict.send(gm, "correct", "Gisaku", { bonus: 8 });
  await conflict.send(gm, "roll", "Gisaku", { face: 6 });
  await conflict.send(gm, "roll", "Shimura", { face: 1 });
  const boost = button(cardIn(brian), /^\+1 for 1 Influence/);
  const expectBoosts = async (count: number) => {
    await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText(String(1 + count));
    await expect(boost).not.toHaveAttribute("aria-busy");
    await expect(boost).toContainText(`${20 - count} left`);
  };

  await test.step("with no GM, a boost is held and nothing is spent, and a reload resumes the Conflict", async () => {
    await world.leave(gm);
    await expect(cardIn(brian)).toContainText("No GM is connected");
    expect(await conflict.attempt(brian, "pass", "Shimura")).toMatch(/needs a connected GM/);
    await button(await openSheet(brian, "Shimura"), "Gain 1 Influence").click();
    await closeWindows(brian);
    await expect(boost).toContainText("20 left");
    await boost.click();
    await expect(boost).toContainText("19 left");
    expect((await systemOf(brian, "Shimura")).influence).toBe(20);

    gm = await world.join("Gamemaster");
    await expect.poll(async () => (await conflict.view(gm)).sides[1].score).toBe(2);
    await reload(brian);
    await expectBoosts(1);
  });

  await test.step("on a slow line, each of three clicks is pending at once, and is a boost", async () => {
    world.setDelay(60_000);
    for (let clicks = 0; clicks < 3; clicks++) {
      await boost.click();
      expect(await boost.getAttribute("aria-busy")).toBe("true");
    }
    world.setDelay(0);
    await expectBoosts(4);
    await expect(notice(brian)).toHaveCount(0);
  });

  await test.step("a request that is lost is paid once, and so is the one that overtakes it", async () => {
    await brian.evaluate(() => {
      const { emit } = game.socket;
      game.socket.emit = function (...args) {
        if (args[1]?.kind === "request") game.socket.emit = emit;
        else emit.apply(this, args);
      };
    });
    await boost.click();
    await boost.click();
    await expectBoosts(6);
  });

  await test.step("a double click is one boost, and a burst of clicks is one that says so", async () => {
    await boost.dblclick({ delay: 60 });
    await expectBoosts(7);
    await boost.click({ clickCount: 3 });
    await expect(notice(brian)).toContainText("Quick clicks count as one boost.");
    await expectBoosts(8);
  });

  await test.step("a held Enter is one boost, and the button keeps the focus", async () => {
    await boost.focus();
    for (let repeats = 0; repeats < 3; repeats++) await brian.keyboard.down("Enter");
    await brian.keyboard.up("Enter");
    await expectBoosts(9);
    await expect(boost).toBeFocused();
  });

  await test.step("the Harm buttons stay where they are from one boost to the next", async () => {
    const cards = [cardIn(brian), await showWindow(brian)];
    const places = () => Promise.all(cards.map((card) => button(card, /^Mind/).boundingBox()));
    const before = await places();
    await conflict.send(gm, "boost", "Shimura", { with: "harm" });
    for (const card of cards) await expect(scoreOf(card, "Shimura")).toHaveText("12");
    expect(await places()).toEqual(before);
    await closeWindow(brian);
  });

  await test.step("the focus never passes from one move's button to another's", async () => {
    await boost.focus();
    await conflict.send(gm, "endBidding");
    await expect(status(cardIn(brian))).toBeFocused();
    await brian.keyboard.press("Enter");
    expect((await conflict.view(brian)).phase).toBe("paying");
  });

  await test.step("a payment that is sent twice is made once", async () => {
    const pay = () => conflict.attempt(gm, "pay", "Gisaku", { influence: 1 });
    expect((await Promise.all([pay(), pay()])).sort()).toEqual([
      "That Conflict is already settled.",
      undefined,
    ]);
    expect((await systemOf(gm, "Gisaku")).influence).toBe(3);
    expect((await systemOf(gm, "Shimura")).influence).toBe(11);
  });
});
