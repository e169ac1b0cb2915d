import { button, expect, expectAccessible, previewOnly, test } from "../support";
import { saved } from "../support/files";
import { hideTable } from "../support/table";

test.use({ worldOptions: { fixture: "tests/fixtures/format-1", collapsed: true } });

test("the chronicle holds an unbroken name, is accessible, and saves a book that runs nothing", async ({
  world,
}) => {
  previewOnly();
  const gm = await world.join("Gamemaster");
  await hideTable(gm);
  await gm.evaluate(async () => {
    await game.actors.getName("Kuroda Goro").update({ name: "W".repeat(80) });
    const page = game.journal.contents[0].pages.getName("Scene 1").uuid;
    const text = `<script>stays</script> <img src=x onerror="alert(1)"> ${"W".repeat(80)}`;
    await game.system.api.chronicle.send({ type: "correct", page, lines: [{ path: "tilt.text", text }] });
    await game.system.api.chronicle.open();
  });
  const chronicle = gm.locator("#spark-chronicle");
  const overflow = () => chronicle.locator(".sp-scroll").evaluate((it) => it.scrollWidth - it.clientWidth);
  await expect(chronicle).toContainText("<script>stays");
  expect(await overflow()).toBe(0);

  await button(chronicle, "Edit: Scene 1").click();
  await chronicle.getByLabel("Answer").fill("Nobody is");
  await expectAccessible(gm);
  await button(chronicle, "Save changes").click();
  await expect(button(chronicle, "Edit: Scene 1")).toBeFocused();

  await button(chronicle, "People").click();
  await expect(chronicle.getByRole("img", { name: /^Influence after the last scene/ }).first()).toBeVisible();
  expect(await overflow()).toBe(0);
  await button(chronicle, "Save as a book").click();
  await expectAccessible(gm);

  const book = await gm.context().newPage();
  await book.setContent(await saved(button(chronicle, "Save the book")));
  await expect(book.locator("body")).toContainText(/<script>stays.*<img src=x.*Nobody is/s);
  await expect(book.locator("img, script, link")).toHaveCount(0);
});
