import {
  button,
  closeWindows,
  expectAccessible,
  expect,
  loadDice,
  notice,
  openSheet,
  previewOnly,
  test,
  update,
} from "../support";
import { vetoUpdates } from "../support/saving";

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

test("a sheet's portrait is changed", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);

  await test.step("from the gallery, for the token too", async () => {
    await gm.evaluate(async () => void (await Actor.create({ name: "Ai", type: "majorNpc" })));
    await button(await openSheet(gm, "Ai"), "Portraits").click();
    await expectAccessible(gm, ".application.spark:not(.sp-sheet)");
    await button(gm, "A bold child with pigtails").click();
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Ai").prototypeToken.texture.src))
      .toContain("gallery/girl.svg");
    await closeWindows(gm);
  });

  const portrait = button(await unlocked(gm, "Ando"), "Change the picture");

  await test.step("but not if the picture isn't stored", async () => {
    const allow = await vetoUpdates(gm);
    await portrait.click();
    await choosePicture(gm);
    await expect(notice(gm)).toBeVisible();
    await expect(portrait).toHaveAttribute("src", await pictureOf(gm, "Ando"));
    await allow();
  });

  await test.step("by keyboard, and nothing else is stored with it", async () => {
    await portrait.press("Enter");
    await update(gm, "Ando", { "system.notes": "<p>Written meanwhile.</p>" });
    await gm.evaluate(() =>
      Hooks.on("preUpdateActor", (_actor, changes) => void (globalThis.sent = changes)),
    );
    await choosePicture(gm);
    await expect.poll(() => pictureOf(gm, "Ando")).toBe(PICTURE);
    expect(await gm.evaluate("sent")).toEqual({ _id: expect.any(String), img: PICTURE });
  });
});

test("a sheet rolls and posts, and is dragged from, scrolled and printed", async ({ world }) => {
  previewOnly();
  const [brian] = await world.from("guide", ["Player 1"], { viewport: { width: 1366, height: 768 } });
  const sheet = await openSheet(brian, "Shimura");
  const rollWindow = brian.locator(".sp-roll-window");

  await test.step("what is dragged is no <button>, which Firefox drags only by its text, and answers keys", async () => {
    await expect(sheet.locator("[data-drag-attribute]")).toHaveCount(4);
    await expect(sheet.locator('button[draggable], .draggable button[data-action="openItem"]')).toHaveCount(
      0,
    );
    await button(sheet, /^Body/).press("Space");
    await expect(button(rollWindow, "Just roll d10")).toBeVisible();
    await rollWindow.locator('[data-action="close"]').click();
    await expect(rollWindow).toHaveCount(0);
  });

  await test.step("an Attribute dragged to the hotbar opens its roll", async () => {
    const slot = brian.locator('#hotbar [data-slot="1"]');
    await button(sheet, /^Body/).dragTo(slot);
    await expect(slot).toHaveAccessibleName("Shimura: Body");
    await closeWindows(brian);
    await slot.click();
    await expect(button(rollWindow, "Just roll d10")).toBeVisible();
    await closeWindows(brian);
  });

  await test.step("an inline roll in the notes rolls the die that is left after Harm", async () => {
    await update(brian, "Shimura", {
      "system.notes": "<p>[[/r @body.die + @influence]]{Strike}</p>",
      "system.influence": 2,
      "system.attributes.body": { level: 4, harm: 1 },
    });
    await loadDice(brian, [5]);
    await (await openSheet(brian, "Shimura")).getByText("Strike").click();
    await expect
      .poll(() => brian.evaluate(() => JSON.parse(game.messages.contents[0].toObject().rolls[0])))
      .toMatchObject({ formula: "1d8 + 2", total: 7 });
  });

  await test.step("axe finds nothing in a post", async () => {
    await button(sheet, "Post “Haiku”").click();
    await brian.locator("#chat .sp-post").waitFor();
    await closeWindows(brian);
    await expectAccessible(brian, "#chat .spark");
  });

  await test.step("every control of a crowded sheet is in reach in a low window", async () => {
    await openSheet(brian, "Shimura");
    await brian.evaluate(async () => {
      const pc = game.actors.getName("Shimura");
      await pc.createEmbeddedDocuments(
        "Item",
        [1, 2, 3, 4, 5].map((count) => ({ name: `Extra ${count}`, type: "talent" })),
      );
      pc.sheet.setPosition({ height: 400 });
    });
    await expect(sheet.locator(".sp-talents [data-item-id]")).toHaveCount(12);
    const hidden = await sheet.locator(".window-content :is(button, input)").evaluateAll((controls) =>
      controls
        .filter((control) => {
          control.scrollIntoView({ block: "center" });
          const { x, y, width, height } = control.getBoundingClientRect();
          return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map(({ outerHTML }) => outerHTML),
    );
    expect(hidden).toEqual([]);
  });

  await test.step("it prints from the document that it is in", async () => {
    await brian.evaluate(() => {
      const detached = document.body.appendChild(
        Object.assign(document.createElement("iframe"), { id: "other" }),
      );
      const { element } = game.actors.getName("Shimura").sheet;
      detached.contentDocument.body.append(element);
      element.querySelector('[data-action="print"]').click();
    });
    const printed = brian.frameLocator("#other").frameLocator(".sp-print-frame");
    await expect(printed.locator("body")).toContainText(/Shimura.*Deep \+3.*Haiku/s);
  });
});
