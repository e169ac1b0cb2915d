import {
  button,
  closeWindows,
  expect,
  notice,
  openSheet,
  pressDisabled,
  previewOnly,
  test,
  update,
} from "../support";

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

test("a player who may not browse files is told why the portrait stays", async ({ world }) => {
  const [, brian] = await world.guideTable(1);
  await pressDisabled(button(await unlocked(brian, "Shimura"), "Change the picture"));
  await expect(notice(brian).first()).toContainText("permission to use the file browser");
});

test("a module's sheet has the shared actions, and may replace one", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);
  await gm.evaluate(async () => {
    class ModuleSheet extends game.system.api.extension.ActorSheet {
      static PARTS = { sheet: { template: "systems/spark-rpg/templates/sheets/npc.hbs" } };
      isBlank = false;
      contents = async () => ({ subtitle: { value: "A module’s sheet" }, description: {} });
      static DEFAULT_OPTIONS = {
        actions: game.system.api.extension.editActionsOf({
          gallery() {
            return this.actor.update({ name: "Renamed" });
          },
        }),
      };
    }
    await new ModuleSheet({ document: game.actors.getName("Ando") }).render({ force: true });
  });
  await button(gm.locator(".sp-sheet-tools"), "Edit").click();
  await gm.locator('[data-action="gallery"]').click();
  await expect(gm.locator('.sp-title[data-path="name"]')).toHaveValue("Renamed");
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

test("every sheet has a way to the Table, also for a limited viewer @both", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);
  const uuids = await brian.evaluate(() => {
    const actors = ["Shimura", "NeoNihon", "Kikuchiyo the Cruel"].map((name) => game.actors.getName(name));
    return [...actors, actors[0].items.contents[0]].map(({ uuid }) => uuid);
  });
  for (const uuid of uuids) {
    await closeWindows(brian);
    await brian.evaluate(async (it) => void (await fromUuidSync(it).sheet.render({ force: true })), uuid);
    await button(brian.locator(".sp-sheet .window-content"), /^Table$/).click();
    await expect(brian.locator("#spark-table")).toBeVisible();
  }
});

test("a PC's sheet leads to a Conflict while one is open", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const wayIn = button(await openSheet(brian, "Shimura"), "Go to the Conflict");
  await expect(wayIn).toHaveCount(0);
  const card = await gm.evaluate(() => game.system.api.conflict.open());
  await wayIn.press("Enter");
  await expect(brian.locator("#spark-conflict")).toBeVisible();
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), card);
  await expect(wayIn).toHaveCount(0);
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
