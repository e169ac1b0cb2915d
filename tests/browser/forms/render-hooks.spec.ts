import { expect, openSheet, test } from "../support";
import { openTable } from "../support/table";

test("a node and a listener from a module's render hook are there once after each redraw", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  await gm.evaluate(() => {
    Hooks.on("renderApplicationV2", (_window, element) => {
      const button = element.querySelector("[data-application-part] button");
      const added = Object.assign(document.createElement("button"), { className: "added" });
      for (const each of [button, added]) each?.addEventListener("probe", () => (globalThis.heard += 1));
      button?.before(added);
    });
  });
  for (const shown of [await openTable(gm), await openSheet(gm, "Shimura")]) {
    const heard = await shown.evaluate(async (element) => {
      for (let times = 0; times < 3; times++) await foundry.applications.instances.get(element.id).render();
      globalThis.heard = 0;
      for (const button of element.querySelectorAll("button")) button.dispatchEvent(new Event("probe"));
      return globalThis.heard;
    });
    expect(heard).toBe(2);
    await expect(shown.locator(".added")).toHaveCount(1);
  }
});
