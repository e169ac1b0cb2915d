import { button, expect, expectAccessible, previewOnly, test } from "../support";
import { openConflict } from "../support/card";
import { expectAllInView, openDrawer, sendAll, tableOf } from "../support/table";

const LINE = "Hold <b>the</b> gate [[1d6]]";

/** The GM, on a laptop, hears a macro's line and says one. */
async function talking(world) {
  previewOnly();
  const [gm] = await world.from("scene", ["Gamemaster"], { viewport: { width: 1366, height: 768 } });
  const column = tableOf(gm).getByRole("region", { name: "In this scene" });
  const [box, lines] = [
    column.getByRole("textbox", { name: "Your line" }),
    column.locator(".sp-spoken-text"),
  ];
  await expect(column).toBeHidden();
  await gm.evaluate(async () => {
    await ChatMessage.create({ style: CONST.CHAT_MESSAGE_STYLES.IC, content: "Rain falls." });
  });
  // An input method's Enter only picks a word.
  await box.fill(LINE);
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(box).toHaveValue(LINE);
  await box.press("Enter");
  await expect(lines).toHaveText(["Rain falls.", LINE]);
  return { gm, box, lines };
}

test("what is said at the Table is shown once, and ends in the chronicle @both", async ({ world }) => {
  const { gm } = await talking(world);
  const inChat = gm.locator("#chat .message", { hasText: "Hold" });
  await expect(inChat).toBeHidden();
  await sendAll(gm, ["goTo", { phase: "closing" }], "endScene");
  await expect(inChat).toBeVisible();
  expect(await gm.evaluate(() => game.system.api.chronicle.markdown())).toContain("Hold &lt;b");
});

test("the next step, the Beliefs and the column fit a laptop and a phone", async ({ world }) => {
  const { gm, box, lines } = await talking(world);
  const table = tableOf(gm);
  const expectFit = (next: string) => expectAllInView(table.locator(`${next}, .sp-table-belief`).or(box));
  const STATUS = '.sp-conflict [data-key="status"]';
  await expect(table.locator(".sp-cue-buttons")).toBeVisible();
  await expectFit(".sp-cue-buttons");
  await expectAccessible(gm);
  await openDrawer(gm, "cast");
  await expectFit(".sp-cue-buttons");
  await (await openConflict(gm)).between({ Shimura: 4, Ando: 3 });
  await expect(table.locator(STATUS)).toBeVisible();
  await expectFit(STATUS);
  await button(table, "Full screen").click();
  await expect.poll(() => table.boundingBox()).toEqual({ x: 0, y: 0, width: 1366, height: 768 });
  await expectFit(STATUS);

  await gm.setViewportSize({ width: 390, height: 844 });
  for (const part of [box, lines.last(), button(table, "Pause")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});
