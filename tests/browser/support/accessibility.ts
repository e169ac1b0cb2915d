import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const WCAG = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
const CONTRAST = { type: "rule", values: ["color-contrast"] };

/** Themes the page, and Spark's windows apart from it if `windows` is given. Returns the colours in those windows. */
function setTheme(page: Page, theme: string, windows = "") {
  return page.evaluate(
    ([outer, inner]) => {
      for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === outer);
      for (const { classList } of document.querySelectorAll(".application.spark"))
        for (const name of ["themed", "theme-light"]) classList.toggle(name, inner === "light");
      const styles = [...document.querySelectorAll(".application.spark, .application.spark *")].map((it) =>
        getComputedStyle(it),
      );
      return styles.map(({ color, backgroundColor, opacity }) => [color, backgroundColor, opacity]).join();
    },
    [theme, windows],
  );
}

function violations(page: Page, scope: string, runOnly: object) {
  return page.evaluate(
    async ([within, only]) => {
      const found = await axe.run(within, { runOnly: only, resultTypes: ["violations"], iframes: false });
      return found.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    },
    [scope, runOnly],
  );
}

/**
 * No WCAG 2.2 AA violation in any of Spark's elements on the page, in the light, dark and mixed themes.
 * Axe is slow, so give it the selector of the new screen where another test has checked the rest.
 */
export async function expectAccessible(page: Page, scope = ".spark") {
  if (await page.evaluate(() => !globalThis.axe)) await page.addScriptTag({ path: AXE });
  const light = await setTheme(page, "light");
  expect(await violations(page, scope, WCAG), "the light theme").toEqual([]);
  // Only colours differ between themes.
  await setTheme(page, "dark");
  expect(await violations(page, scope, CONTRAST), "the dark theme").toEqual([]);
  // Windows that look just as they did on the light page have been checked.
  if ((await setTheme(page, "dark", "light")) !== light)
    expect(await violations(page, scope, CONTRAST), "light windows on a dark page").toEqual([]);
}
