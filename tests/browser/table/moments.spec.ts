import { expect, expectAccessible, idOf, test, update, uuid } from "../support";
import { openConflict } from "../support/card";
import { hideTable, sendAll } from "../support/table";

const moment = (page) => page.locator(".sp-moment");

test("a win is a moment that is heard, still if need be, and in nobody's way", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await hideTable(gm);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: 5, Ando: 1 });
  await conflict.send(gm, "endBidding");
  const shown = moment(gm).evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const isInTheWay = it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return { text: it.innerText, isInTheWay, motion: getComputedStyle(it).animationName };
  });
  await conflict.send(gm, "pay", "Gisaku", { influence: 1 });
  expect(await shown).toEqual({
    text: expect.stringMatching(/Gisaku wins\s+Gisaku prevails/),
    isInTheWay: false,
    motion: "sp-moment-arrive",
  });
  await expect(gm.getByRole("status").filter({ hasText: "Gisaku wins: Gisaku prevails" })).toHaveCount(1);

  await test.step("it is accessible, and so are the notices of a Refresh, an Inspiration and an Evolution", async () => {
    const [belief, actor, from] = [idOf("Belief1"), uuid("Ando"), uuid("Shimura")];
    await gm.emulateMedia({ reducedMotion: "reduce" });
    await update(gm, "Shimura", { "system.influence": 12, "system.marked": true });
    await update(gm, "Gisaku", { "system.marked": true });
    await sendAll(
      gm,
      ["goTo", { phase: "framing" }],
      "rollFraming",
      ["goTo", { phase: "closing" }],
      ...[1, 2, 3].map((number) => ["claim", { actor, belief: idOf(`Belief${number}`) }]),
      "endScene",
      ["goTo", { phase: "reflecting" }],
      ["inspire", { actor: from, target: actor }],
      ["accept", { actor, from, belief, wording: "Facts have feelings" }],
      ["evolve", { belief, wording: "This world tames us" }],
    );
    await expect(gm.locator("#chat .sp-notice").last()).toContainText("This world tames us");
    await expect(moment(gm)).toHaveCSS("animation-name", "none");
    await expectAccessible(gm);
  });
});
