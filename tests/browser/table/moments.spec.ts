import { idOf, expect, expectAccessible, test, update, uuid } from "../support";
import { openConflict } from "../support/card";
import { sendTable } from "../support/table";

const moment = (page) => page.locator(".sp-moment");
const lastNotice = (page) => page.locator("#chat .sp-notice").last();

test("a win is a moment on every screen, heard, still if need be, and in nobody's way", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: 5, Ando: 1 });
  await conflict.send(gm, "endBidding");
  const shown = [gm, brian].map(async (page) => {
    await page.waitForSelector(".sp-moment", { state: "attached" });
    return moment(page).evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      const isInTheWay = it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return { text: it.innerText, isInTheWay, motion: getComputedStyle(it).animationName };
    });
  });
  await conflict.send(gm, "pay", "Gisaku", { influence: 1 });
  const told = { text: expect.stringMatching(/Gisaku wins\s+Gisaku prevails/), isInTheWay: false };
  expect(await Promise.all(shown)).toEqual([
    { ...told, motion: "sp-moment-arrive" },
    { ...told, motion: "none" },
  ]);
  await expect(brian.getByRole("status").filter({ hasText: "Gisaku wins: Gisaku prevails" })).toHaveCount(1);
  await expect(moment(brian)).toHaveCount(0);
});

test("an episode's payoffs are moments, with notices", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const belief = idOf("Belief1");
  for (const name of ["Shimura", "Gisaku", "Ando"]) await sendTable(gm, "seat", { actor: uuid(name) });
  await sendTable(gm, "goTo", { phase: "framing" });
  await sendTable(gm, "rollFraming");

  await test.step("a Refresh", async () => {
    await sendTable(gm, "goTo", { phase: "closing" });
    for (const number of [1, 2, 3])
      await sendTable(gm, "claim", { actor: uuid("Ando"), belief: idOf(`Belief${number}`) });
    await sendTable(gm, "endScene");
    await expect(moment(gm)).toContainText("Ando has challenged every Belief");
    await expect(lastNotice(gm)).toContainText(/Ando\s+\+3 Influence/);
  });

  await test.step("a changed Belief, and an Evolution", async () => {
    await sendTable(gm, "goTo", { phase: "reflecting" });
    await update(gm, "Shimura", { "system.influence": 12, "system.marked": true });
    await update(gm, "Gisaku", { "system.marked": true });
    await sendTable(gm, "inspire", { actor: uuid("Shimura"), target: uuid("Ando") });
    await sendTable(gm, "accept", {
      actor: uuid("Ando"),
      from: uuid("Shimura"),
      belief,
      wording: "Facts have feelings",
    });
    await expect(moment(gm)).toContainText(/Shimura inspires Ando.*Facts have feelings/s);
    await sendTable(gm, "evolve", { belief, wording: "This world tames us" });
    await expect(moment(gm)).toContainText(/The world evolves.*This world tames us/s);
    await expect(lastNotice(gm).locator("s")).toHaveCount(1);
  });
  await expectAccessible(gm);
});
