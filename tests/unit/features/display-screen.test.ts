import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Game } from "../support/game";
import { lookAs, Screen } from "../support/screen";

const { isDisplay, isSilent, thisTab, turnDisplay } = await import("../../../src/foundry/device");
const { followDisplay } = await import("../../../src/features/display/screen");

const display = () => document.querySelector<HTMLElement>(".sp-display");

async function turn(isOn: boolean) {
  turnDisplay(isOn);
  await followDisplay();
}

beforeEach(async () => {
  const played = new Game();
  played.world.options.playStyle = "room";
  await lookAs(played, "gm");
});

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  window.name = "";
  await turn(false);
});

test("a tap offers a way out of the display, for a few seconds", async () => {
  await turn(true);
  vi.useFakeTimers();
  expect(new Screen(display()).buttons).toEqual([]);
  display().click();
  expect(new Screen(display()).buttons).toEqual(["Leave the display"]);
  vi.advanceTimersByTime(6000);
  expect(display().querySelector(".sp-display-hint")).toBeNull();

  display().click();
  display().querySelector("button").click();
  expect(isDisplay()).toBe(false);
});

test("Esc closes the display's own window, and never shows the GM's screen there", async () => {
  window.name = "spark-display";
  const close = vi.spyOn(window, "close").mockImplementation(() => undefined);
  await turn(true);
  dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  expect(close).toHaveBeenCalledOnce();
  expect(isDisplay()).toBe(true);
});

test("of a GM's two devices in one room, only the one that she last used makes sound", () => {
  const lastUsed = (soundTab: string) => game.user.updateSource({ flags: { "spark-rpg": { soundTab } } });
  expect(isSilent()).toBe(false);
  lastUsed("her phone");
  expect(isSilent()).toBe(true);
  lastUsed(thisTab());
  expect(isSilent()).toBe(false);
});
