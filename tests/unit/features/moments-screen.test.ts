import { afterEach, expect, test, vi } from "vitest";
import { BELIEFS, Episode } from "../rules/table/support";
import { ANDO, GISAKU, SHIMURA } from "../support/game";
import { asIfReady, join, settled } from "../support/tab";

const { registerEvents } = await import("../../../src/features/events");
const shared = await import("../../../src/features/moments/show");
// The moments of other tests may still be queueing on real timers, so this file has a queue of its own.
const own = await import("../../../src/features/moments/show?own");

afterEach(() => {
  vi.useRealTimers();
  vi.mocked(shared.showMoment).mockRestore();
});

test("an episode's payoffs are moments on a player's screen, one after another, with notices", async () => {
  const played = await Episode.in("closing");
  const tab = await join(played, "brian");
  await asIfReady(registerEvents);
  vi.spyOn(shared, "showMoment").mockImplementation(own.showMoment);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const lastNotice = async () => (await tab.message(game.messages.contents.at(-1).uuid)).part(".sp-notice");
  const momentsAfter = async (milliseconds: number) => {
    await settled();
    await vi.advanceTimersByTimeAsync(milliseconds);
    await settled();
    return tab.texts(".sp-moment");
  };

  await played.fight();
  expect(await momentsAfter(0)).toEqual([expect.stringMatching(/Ando wins.*I win/)]);
  expect(await momentsAfter(9000)).toEqual([]);

  for (const belief of BELIEFS) await played.table("claim", { actor: ANDO, belief });
  await played.table("endScene");
  expect(await momentsAfter(0)).toEqual([expect.stringContaining("Ando has challenged every Belief")]);
  expect((await lastNotice()).text).toMatch(/Ando \+3 Influence/);

  const [belief] = BELIEFS;
  await played.table("goTo", { phase: "reflecting" });
  played.set(SHIMURA, { influence: 12, marked: true });
  played.set(GISAKU, { marked: true });
  await played.table("inspire", { actor: SHIMURA, target: ANDO });
  await played.table("accept", { actor: ANDO, from: SHIMURA, belief, wording: "Facts have feelings" });
  await played.table("evolve", { belief, wording: "This world tames us" });
  for (const told of [/Shimura inspires Ando.*Facts have feelings/, /The world evolves.*This world tames us/])
    expect(await momentsAfter(3500)).toEqual([expect.stringMatching(told)]);
  expect((await lastNotice()).parts("s")).toHaveLength(1);
  expect(await momentsAfter(9000)).toEqual([]);
});
