import { expect, openSheet, test } from "../support";
import { openTable } from "../support/table";

test("a node and a listener from a module's render hook are there once after each redraw", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  await gm.evaluate(() => {
    Hooks.on("renderApplicationV2", (_window, element, _context, { isFirstRender }) => {
      const node = (className) => Object.assign(document.createElement("button"), { className });
      const header = element.querySelector(".window-header");
      const button = element.querySelector("[data-application-part] button");
      const added = node("added");
      for (const each of [button, added, header, element])
        each?.addEventListener("probe", () => (globalThis.heard += 1));
      button?.before(added);
      for (const each of [header, element, element.querySelector(".window-content")])
        each.append(node("added"));
      if (!isFirstRender) return;
      header.append(node("added-once"));
      element.addEventListener("probe", () => (globalThis.heard += 10));
    });
  });
  for (const shown of [await openTable(gm), await openSheet(gm, "Shimura")]) {
    const heard = await shown.evaluate(async (element) => {
      for (let times = 0; times < 3; times++) await foundry.applications.instances.get(element.id).render();
      globalThis.heard = 0;
      for (const each of [element, ...element.querySelectorAll("*")]) each.dispatchEvent(new Event("probe"));
      return globalThis.heard;
    });
    expect(heard).toBe(14);
    await expect(shown.locator(".added")).toHaveCount(4);
    await expect(shown.locator(".added-once")).toHaveCount(1);
    // Foundry's own listener on the frame still works.
    await shown.locator('.window-header [data-action="close"]').click();
    await expect(shown).toHaveCount(0);
  }
});
