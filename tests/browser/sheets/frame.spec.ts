import { button, expect, notice, openSheet, previewOnly, test, update } from "../support";

const PICTURE = "systems/spark-rpg/assets/portraits/face.svg";
const pictureOf = (page, name: string) => page.evaluate((it) => game.actors.getName(it).img, name);

async function unlocked(page, name: string) {
  const sheet = await openSheet(page, name);
  await button(sheet.locator(".sp-sheet-tools"), "Edit").click();
  return sheet;
}

async function choosePicture(page) {
  await page.getByLabel("Address").fill(PICTURE);
  await page.keyboard.press("Enter");
}

test("a portrait is changed by keyboard, and nothing else is stored with it", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);
  const sheet = await unlocked(gm, "Ando");
  await button(sheet, "Change the picture").press("Enter");
  await update(gm, "Ando", { "system.notes": "<p>Written meanwhile.</p>" });
  await gm.evaluate(() => Hooks.on("preUpdateActor", (_actor, changes) => void (globalThis.sent = changes)));
  await choosePicture(gm);
  await expect.poll(() => pictureOf(gm, "Ando")).toBe(PICTURE);
  expect(await gm.evaluate("sent")).toEqual({ _id: expect.any(String), img: PICTURE });
});

test("a picture that isn't stored doesn't stay in the portrait", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);
  const portrait = button(await unlocked(gm, "Ando"), "Change the picture");
  await gm.evaluate(() => Hooks.on("preUpdateActor", () => false));
  await portrait.click();
  await choosePicture(gm);
  await expect(notice(gm)).toBeVisible();
  await expect(portrait).toHaveAttribute("src", await pictureOf(gm, "Ando"));
});

test("what is dragged is no <button>, which Firefox drags only by its text, and answers keys", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  const sheet = await openSheet(gm, "Shimura");
  await expect(sheet.locator("[data-drag-attribute]")).toHaveCount(4);
  await expect(sheet.locator('button[draggable], .draggable button[data-action="openItem"]')).toHaveCount(0);
  await button(sheet, /^Body/).press("Space");
  await expect(button(gm.locator(".sp-roll-window"), "Just roll d10")).toBeVisible();
});

test("a sheet prints from the document that it is in", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await openSheet(gm, "Shimura");
  await gm.evaluate(() => {
    const detached = document.body.appendChild(
      Object.assign(document.createElement("iframe"), { id: "other" }),
    );
    const { element } = game.actors.getName("Shimura").sheet;
    detached.contentDocument.body.append(element);
    element.querySelector('[data-action="print"]').click();
  });
  const printed = gm.frameLocator("#other").frameLocator(".sp-print-frame");
  await expect(printed.locator("body")).toContainText(/Shimura.*Deep \+3.*Haiku/s);
});
