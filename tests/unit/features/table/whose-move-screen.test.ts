/** Being called to the Table or to a Conflict when it is your move. */
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Episode } from "../../rules/table/support";
import { GISAKU, GM, SHIMURA } from "../../support/game";
import { asIfReady, join, settled } from "../../support/tab";

const tableTurns = await import("../../../../src/features/table/turns");
const conflictTurns = await import("../../../../src/features/conflict/turns");
const { landingListeners } = await import("../../../../src/features/conflict/dice-so-nice");

const windowOf = (name: string) => foundry.applications.instances.get(`spark-${name}`);

/** Whether a window is open, after every call has had time to come and to be tried again. */
async function isOpen(name: string) {
  await settled();
  await vi.advanceTimersByTimeAsync(1000);
  await settled();
  return Boolean(windowOf(name));
}

async function follow(played: Episode, user, { followTurns }) {
  const tab = await join(played, user);
  const before = new Set(landingListeners);
  await game.settings.set("spark-rpg", "isTableOpen", false);
  await asIfReady(followTurns);
  for (const listener of landingListeners) if (!before.has(listener)) landingListeners.delete(listener);
  return tab;
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

describe("a Conflict", () => {
  async function opened(user) {
    const played = await Episode.in("collaborating");
    const tab = await follow(played, user, conflictTurns);
    await played.open();
    expect(await isOpen("conflict")).toBe(true);
    await windowOf("conflict").close();
    return { played, tab };
  }

  test("comes once for each move", async () => {
    const { played } = await opened("brian");
    await played.between({ [GM]: null });
    expect(await isOpen("conflict")).toBe(false);
    await played.between({ [SHIMURA]: null });
    expect(await isOpen("conflict")).toBe(true);
  });

  test.each(["gm", "brian", "chris"])("comes to %s when it ends", async (user) => {
    const { played, tab } = await opened(user);
    await played.between({ [GM]: 1, [SHIMURA]: 6 });
    await played.conflict("endBidding");
    if (await isOpen("conflict")) await windowOf("conflict").close();
    await played.conflict("pay", played.view.winner, { influence: played.view.price });
    expect(await isOpen("conflict")).toBe(true);
    expect(tab.part("#spark-conflict").text).toMatch(/wins|won/);
  });

  test("doesn't call the GM for the players' moves", async () => {
    const { played } = await opened("gm");
    await played.between({ [SHIMURA]: null, [GISAKU]: 3 });
    expect(await isOpen("conflict")).toBe(false);
  });

  test("waits for as long as a field has unsent words", async () => {
    const played = await Episode.in("collaborating");
    const tab = await follow(played, "brian", conflictTurns);
    const field = (await tab.sheet(SHIMURA)).field(/^Influence$/);
    await field.type("7");
    await played.open();
    expect(await isOpen("conflict")).toBe(false);
    field.element.blur();
    expect(await isOpen("conflict")).toBe(true);
  });

  test.each([false, true])("only lights the button if the user asks, and chimes: %s", async (moveSound) => {
    const played = await Episode.in("collaborating");
    const tab = await follow(played, "brian", conflictTurns);
    const play = vi.spyOn(foundry.audio.AudioHelper, "play").mockResolvedValue(undefined);
    onTestFinished(() => play.mockRestore());
    await game.settings.set("spark-rpg", "onMyMove", "light");
    if (moveSound) await game.settings.set("spark-rpg", "moveSound", true);
    await played.open();
    expect(await isOpen("conflict")).toBe(false);
    expect(tab.texts(".sp-launchers .is-primary")).toContain("Conflict: your move");
    const chime = [{ src: "systems/spark-rpg/assets/chime.wav", channel: "interface" }, false];
    expect(play.mock.calls).toEqual(moveSound ? [chime] : []);
  });
});

describe("the Table", () => {
  async function rolled(user) {
    const played = await Episode.in("framing");
    const tab = await follow(played, user, tableTurns);
    if (await isOpen("table")) await windowOf("table").close();
    played.dice = [1, 4, 3, 2];
    await played.table("rollFraming");
    return { played, tab };
  }

  test("comes to whoever picks first, once", async () => {
    const { played, tab } = await rolled("brian");
    expect(await isOpen("table")).toBe(true);
    expect(tab.part("#spark-table").text).toContain("Your move, Shimura");
    await windowOf("table").close();
    await played.table("adjustInfluence", { actor: SHIMURA, by: 1 });
    expect(await isOpen("table")).toBe(false);
  });

  test("doesn't come to whoever picks second", async () => {
    await rolled("chris");
    expect(await isOpen("table")).toBe(false);
  });
});
