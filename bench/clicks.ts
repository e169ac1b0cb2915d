import type { Page } from "@playwright/test";
import { update } from "../tests/browser/support";
import { openConflict } from "../tests/browser/support/card";

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** The milliseconds from an action in one tab until the last of the tabs has `text` in its log, and has painted it. */
export async function timeUntilShown(
  pages: Page[],
  actor: Page,
  action: string,
  selector: string,
  text: string,
) {
  const watch = ([where, wanted]) => {
    globalThis.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(where)?.textContent.trim() !== wanted) return;
        observer.disconnect();
        const inLog = performance.timeOrigin + performance.now();
        // A task that is queued during a frame runs once that frame is painted.
        requestAnimationFrame(() =>
          setTimeout(() => resolve({ inLog, painted: performance.timeOrigin + performance.now() })),
        );
      });
      observer.observe(document.querySelector("#chat"), {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
  };
  await Promise.all(pages.map((page) => page.evaluate(watch, [selector, text])));
  const start = await actor.evaluate(
    `(() => { const now = performance.timeOrigin + performance.now(); ${action}; return now; })()`,
  );
  // Asking at once would take the processor from the tabs that are being timed.
  await new Promise((resolve) => setTimeout(resolve, 250));
  const times = await Promise.all(pages.map((page) => page.evaluate("shown")));
  const last = (moment: string) => Math.max(...times.map((time) => time[moment])) - start;
  return { inLog: last("inLog"), painted: last("painted") };
}

/** Opens a Conflict in which Shimura can boost again and again. Each call times one boost. */
export async function booster(pages: Page[]) {
  const [gm, brian] = pages;
  await update(gm, "Shimura", { "system.influence": 999 });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 1, Gisaku: 2, Ando: 3 });
  // Whoever leads is offered no boost, so Gisaku is put out of reach.
  await gm.evaluate(async (id) => {
    const message = game.messages.get(id);
    const { sides } = message.toObject().system;
    sides[1].face = 200;
    await message.update({ "system.sides": sides });
  }, conflict.id);
  const card = `#chat [data-message-id="${conflict.id}"]`;
  await Promise.all(pages.map((page) => page.locator(`${card} .sp-side-score`).nth(2).waitFor()));
  let score = 1;
  const click = `document.querySelector('${card} [data-command*="influence"]').click()`;
  return () => timeUntilShown(pages, brian, click, `${card} .sp-side-score`, String(++score));
}

/** Counts the bytes that a tab sends and receives. Call before it loads. */
export function meter(page: Page) {
  const count = { bytes: 0 };
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => (count.bytes += payload.length));
    socket.on("framereceived", ({ payload }) => (count.bytes += payload.length));
  });
  return count;
}
