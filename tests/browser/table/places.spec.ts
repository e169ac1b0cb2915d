import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, previewOnly, test } from "../support";
import { openDrawer, sendTable, tableOf } from "../support/table";

test("what the GM does to the stage happens on everyone's", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.from("scene", ["Gamemaster", "Player 1"], { collapsed: true });
  await sendTable(gm, "addPlace", { name: "The quay" });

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
    const drawer = await openDrawer(gm, "places");
    await expect(drawer.locator(".sp-place").first()).toContainText("The quay");
    await expectAccessible(gm);
    await button(drawer, "Leave this place").click();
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
