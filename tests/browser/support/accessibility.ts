import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const WCAG = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
const CONTRAST = { type: "rule", values: ["color-contrast"] };

/** Only colours differ between themes. */
const PASSES = [
  { theme: "light", windows: "", runOnly: WCAG },
  { theme: "dark", windows: "", runOnly: CONTRAST },
  { theme: "dark", windows: "light", runOnly: CONTRAST },
];

/** No WCAG 2.2 AA violation in any of Spark's elements on the page, in the light, dark and mixed themes. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.addScriptTag({ path: AXE });
  for (const pass of PASSES) {
    const found = await page.evaluate(async ({ theme, windows, runOnly }) => {
      for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
      for (const { classList } of document.querySelectorAll(".application.spark")) {
        for (const name of ["themed", "theme-light"]) classList.toggle(name, windows === "light");
      }
      const { violations } = await axe.run(".spark", {
        runOnly,
        resultTypes: ["violations"],
        iframes: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    }, pass);
    expect(found, `${pass.theme} page, ${pass.windows || pass.theme} windows`).toEqual([]);
  }
}
