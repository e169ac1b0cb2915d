import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { idOf } from "../../../../scripts/demo/cast";
import { newsSince, noteOf } from "../../../../src/features/away/pure/news";
import { ANDO, Game, GISAKU, GM, SHIMURA } from "../../support/game";
import { lookAs, Screen } from "../../support/screen";

const { holdTable } = await import("../../../../src/campaign/table/commands");
const { fittingMoves, showWaitingMoves } = await import("../../../../src/campaign/table/waiting");
const { snapshot } = await import("../../../../src/features/away/snapshot");
const { openAway, shown, unread } = await import("../../../../src/features/away/window");

let played: Game;
beforeEach(async () => {
  played = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await played.table("seat", { actor });
  await played.table("goTo", { phase: "framing" });
  const rolls = [GM, ANDO, GISAKU, SHIMURA].map((actor, index) => ({ actor, faces: [index + 1] }));
  await played.table("rollFraming", { rolls });
  await lookAs(played, "brian", { away: ["gm"] });
  // There is no server here.
  game.user.setFlag = async (scope, key, value) =>
    game.user.updateSource({ flags: { [scope]: { [key]: value } } });
  game.user.unsetFlag = (scope, key) => game.user.setFlag(scope, key, "");
});

afterEach(async () => {
  await lookAs(played, "gm");
  await showWaitingMoves();
});

async function alreadyHeld(user: string, turn: number, command: object) {
  const move = JSON.stringify({ turn, desk: "table", target: GM, command });
  game.users
    .get(idOf(user))
    .updateSource({ flags: { "spark-rpg": { [`held_${foundry.utils.randomID()}`]: move } } });
  await showWaitingMoves();
}

test("new words don't take the turn of old ones that came back", async () => {
  // The pick that these rested on was withdrawn.
  await alreadyHeld("brian", 2, { type: "write", part: "tilt", text: "It knocks." });
  expect(fittingMoves()).toEqual([]);
  await holdTable({ type: "pick", actor: SHIMURA, part: "tilt" });
  await holdTable({ type: "write", part: "tilt", text: "It knocks twice." });
  expect(fittingMoves().map(({ command }) => command)).toMatchObject([
    { type: "pick" },
    { text: "It knocks twice." },
  ]);
});

test("withdrawing a move asks first once another player has moved after it", async () => {
  const question = async () => {
    await openAway();
    const window = await foundry.applications.instances.get("spark-away").render();
    return new Screen(window.element).part(".sp-away-move button").element.dataset.confirm ?? "";
  };
  await alreadyHeld("brian", 1, { type: "pick", actor: SHIMURA, part: "tilt" });
  expect(await question()).toBe("");
  await alreadyHeld("chris", 2, { type: "pick", actor: GISAKU, part: "platform" });
  expect(await question()).toContain("Others have played since");
});

test("the window says whose move it is, though that changed while it was first drawn", async () => {
  const { moveListeners, tellMove } = await import("../../../../src/features/away/whose-move");
  const tell = (text: string) => {
    tellMove("table", { actors: [], isYours: false, text });
    vi.runOnlyPendingTimers();
  };
  await alreadyHeld("brian", 1, { type: "pick", actor: SHIMURA, part: "tilt" });
  await openAway();
  const window = foundry.applications.instances.get("spark-away");
  vi.useFakeTimers();
  moveListeners.clear();
  tell("Waiting for Shimura");
  const stale = await window._prepareContext();
  tell("Waiting for Gisaku");
  vi.useRealTimers();
  await window._onRender(stale, {});
  await vi.waitFor(() => expect(new Screen(window.element).text).toContain("Waiting for Gisaku"));
});

test("a new episode is told after the last one's scenes, and before its own", async () => {
  const seen = noteOf(snapshot(), 0);
  const playScene = async (text: string) => {
    await played.table("write", { part: "question", text });
    await played.table("goTo", { phase: "closing" });
    await played.table("endScene");
  };
  await playScene("Who stays?");
  await played.table("goTo", { phase: "reflecting" });
  await played.table("nextEpisode");
  await played.table("goTo", { phase: "framing" });
  await playScene("Who returns?");
  await lookAs(played, "brian");
  unread.news = newsSince(seen, snapshot());
  await openAway();
  const { element } = await foundry.applications.instances.get("spark-away").render();
  expect(new Screen(element).text).toMatch(/Who stays.*Episode 2 has begun.*Who returns/);
});

test("once closed, the window stays shut at the next held move, if it has shown where they go", async () => {
  const { followAbsences } = await import("../../../../src/features/away/arrival");
  const window = () => foundry.applications.instances.get("spark-away");
  const on = vi.spyOn(Hooks, "on").mockReturnValue(0);
  const listeners = [document, globalThis.window].map((it) =>
    vi.spyOn(it, "addEventListener").mockReturnValue(),
  );
  onTestFinished(() => [on, ...listeners].forEach((spy) => spy.mockRestore()));
  shown.hasWaitingMoves = false;
  await alreadyHeld("chris", 1, { type: "setLimit", kind: "veil", topic: "Torture", on: true });
  await followAbsences();
  await openAway();
  await window().close();

  await alreadyHeld("brian", 2, { type: "pick", actor: SHIMURA, part: "tilt" });
  on.mock.calls.findLast(([hook]) => hook === "updateUser")[1]();
  await vi.dynamicImportSettled();
  expect(fittingMoves()).toHaveLength(2);
  expect(window()).toBeUndefined();
});
