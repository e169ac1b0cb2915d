import { readFileSync } from "node:fs";
import { button, drop, expect, expectAccessible, previewOnly, ready, test } from "../support";
import { openDrawer, openTable, sendTable, tableOf } from "../support/table";

test("a place’s Scene and music start once, stop when it is left, and may be deleted", async ({ world }) => {
  previewOnly();
  const [gm] = await world.from("scene", ["Gamemaster"]);
  const dragged = await gm.evaluate(async () => {
    await Scene.create({ name: "Elsewhere" });
    const made = [await Scene.create({ name: "Quay" }), await Playlist.create({ name: "Gulls" })];
    return made.map(({ documentName: type, uuid }) => ({ type, uuid }));
  });
  const now = () =>
    gm.evaluate(() => [
      game.scenes.active?.name,
      game.playlists.getName("Gulls")?.playing,
      globalThis.starts,
    ]);
  const countStarts = () =>
    gm.evaluate(() => {
      globalThis.starts = 0;
      Hooks.on("updatePlaylist", ({ playing }) => (globalThis.starts += Number(playing)));
    });
  await countStarts();
  await sendTable(gm, "addPlace", { name: "The quay" });
  await openTable(gm);
  const drawer = await openDrawer(gm, "places");
  for (const data of dragged) await drop(drawer.locator(".sp-place"), data);
  await expect(drawer).toContainText("Quay · Gulls");
  await expectAccessible(gm);
  expect(await now()).toEqual(["Elsewhere", false, 0]);

  await button(drawer, /^The quay/).click();
  await expect.poll(now).toEqual(["Quay", true, 1]);
  await gm.reload().then(() => ready(gm));
  await countStarts();
  await sendTable(gm, "setPlace", { name: "The inn" });
  await expect.poll(now).toEqual(["Quay", false, 0]);

  // Foundry starts a Scene's own Playlist.
  await gm.evaluate(async () => {
    await game.scenes.getName("Quay").update({ playlist: game.playlists.getName("Gulls").id });
    await game.scenes.getName("Elsewhere").activate();
  });
  await sendTable(gm, "setPlace", { name: "The quay" });
  await expect.poll(now).toEqual(["Quay", true, 1]);
  await gm.evaluate(async () => {
    await game.playlists.getName("Gulls").delete();
    await game.scenes.getName("Quay").delete();
  });
  for (const name of ["The inn", "The quay"]) await sendTable(gm, "setPlace", { name });
  await expect((await openTable(gm)).locator(".is-place")).toHaveText("The quay");
  expect(await gm.evaluate("starts")).toBe(1);
  await button(await openDrawer(gm, "places"), "Leave this place").click();
  await expect(tableOf(gm).locator(".is-place")).toHaveCount(0);
  await expect(gm.locator("#notifications")).toBeEmpty();
});

test("what the GM does to the stage happens on everyone's", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.from("scene", ["Gamemaster", "Player 1"]);

  await test.step("a picture that she drops is shown, and anything else is refused", async () => {
    const dropFile = async (name: string, bytes: Buffer) => {
      const dataTransfer = await gm.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          const content = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
          transfer.items.add(new File([content], file.name));
          return transfer;
        },
        { name, base64: bytes.toString("base64") },
      );
      await tableOf(gm).locator(".sp-stage").dispatchEvent("drop", { dataTransfer });
    };
    await dropFile("notes.txt", Buffer.from("Notes"));
    await expect(gm.locator("#notifications")).toContainText("That isn’t a picture.");
    await dropFile("old bridge.png", readFileSync("docs/images/sheet.png"));
    const picture = tableOf(brian).locator(".sp-stage-picture");
    await expect(picture).toHaveAttribute("src", /^worlds\/.*old-bridge\.png$/);
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
    await button(await openDrawer(gm, "places"), "Leave this place").click();
    await expect(picture).toHaveAttribute("src", /^systems\/spark-rpg/);
  });

  await test.step("the drawer that brings people on is accessible", async () => {
    await button(await openDrawer(brian, "cast"), "Play: Suki").click();
    await expect(tableOf(gm).locator(".sp-figure")).toHaveText([/Suki.*played by Shimura/s]);
    await expectAccessible(brian);
  });

  await test.step("she folds all the Tables away, and brings them back with one click", async () => {
    await button(tableOf(gm), "Show everyone the canvas").click();
    for (const page of [gm, brian]) await expect(tableOf(page)).toHaveCount(0);
    await button(gm.locator(".sp-launchers"), "Show everyone the Table").click();
    for (const page of [gm, brian]) await expect(tableOf(page)).toBeVisible();
  });
});

test("an older campaign gets its places, and its landing Scene leaves and returns with it", async ({
  world,
}) => {
  const [gm] = await world.from("quickStart", ["Gamemaster"]);
  const places = () => gm.evaluate(() => game.actors.getName("NeoNihon").system.table.places);
  const shown = () => gm.evaluate(() => game.scenes.active?.name ?? "");
  const [laid, landing] = [await places(), await shown()];
  expect(laid.map(({ name }) => name)).toContain("The Cloud Stair");
  expect(landing).not.toBe("");
  await gm.evaluate(async () => {
    await game.actors.getName("NeoNihon").update({ "system.table": { places: [], hasHadPlaces: false } });
  });
  await gm.reload().then(() => ready(gm));
  await expect.poll(places).toEqual(laid);

  await gm.evaluate(() => game.system.api.campaigns.startNew());
  await expect.poll(shown).toBe("");
  await gm.evaluate(() => game.system.api.campaigns.switchTo(game.actors.getName("NeoNihon").uuid));
  await expect.poll(shown).toBe(landing);
});
