import { expect, test, vi } from "vitest";
import { Refusal } from "../../../src/rules/refusal";
import { Game } from "../support/game";
import { join, settled } from "../support/tab";

const { restoreDrafts } = await import("../../../src/ui/forms/drafts");
const { attachSaving, holdClicksForSaves } = await import("../../../src/ui/forms/saving");

test.each([
  ["goes through once the box is saved", undefined, 1],
  ["is dropped if the box isn't saved", new Refusal("Ui.Vetoed"), 0],
])("a click in a window's footer %s", async (_, refusal, clicks) => {
  const tab = await join(new Game(), "gm");
  tab.element.innerHTML = `<div class="application">
    <input data-saves="title" aria-label="Title">
    <div class="sp-footer"><button data-command="{}">Next</button></div>
  </div>`;
  const frame = tab.part(".application").element;
  const clicked = vi.fn();
  let answer;
  holdClicksForSaves(frame);
  attachSaving(frame, () => () => new Promise((ok, fail) => (answer = refusal ? fail : ok)));
  frame.addEventListener("click", clicked);
  restoreDrafts(frame, "window");

  await tab.field("Title").type("The last lamp");
  tab.field("Title").element.dispatchEvent(new Event("change", { bubbles: true }));
  await tab.press("Next");
  expect(clicked).not.toHaveBeenCalled();
  answer(refusal);
  await settled();
  expect(clicked).toHaveBeenCalledTimes(clicks);
});
