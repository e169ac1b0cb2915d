/** Commands that a macro for the first release may send, although no screen does. */
import { expect, test } from "vitest";
import { PARTS } from "../../../../src/rules/table/state";
import { Episode } from "./support";
import { ANDO, GM, SUKI } from "../../support/game";

test.each(["framing", "collaborating", "closing"])(
  "the GM goes back from %s to an Advancing that she forgot",
  async (phase) => {
    const game = await Episode.in("advancing");
    await game.table("goTo", { phase: "framing" });
    await game.table("rollFraming");
    await game.table("goTo", { phase });
    await game.table("goTo", { phase: "advancing" });
    await game.table("rollAdvancing");
    expect([game.now.advancing.order.length, game.records]).toEqual([3, []]);
  },
);

test("a forgotten Advancing is settled once a scene has ended, so that the next card can be written", async () => {
  const game = await Episode.in("advancing");
  await game.close();
  expect(game.records.map(({ kind }) => kind).sort()).toEqual(["agenda", "scene"]);
  expect(game.now.agenda.episode).toBe(2);
});

test("with no card due, settling is refused by the key that it always had", async () => {
  const game = await Episode.in("framing");
  expect(await game.refused("settleAgendas")).toBe("WrongPhase");
});

test("the GM writes every part without a roll, also when the command names an actor", async () => {
  const game = await Episode.in("framing");
  for (const part of PARTS) await game.table("write", { actor: GM, part, text: "Words" });
  await game.table("write", { actor: ANDO, part: "tilt", text: "Other words" });
  expect(game.now).toMatchObject({
    phase: "collaborating",
    scene: { tilt: { actor: GM, text: "Other words" } },
  });
});

test("the GM plays a hidden Major NPC, whose name stays off the stage", async () => {
  const game = await Episode.in("collaborating");
  game.world.edit(SUKI, { ownership: { default: 0 } });
  await game.table("playNpc", { actor: GM, npc: SUKI, playing: true });
  expect(game.now.scene).toMatchObject({ stage: [], cast: [{ actor: GM, npc: SUKI }] });
  expect(await game.refused("playNpc", { actor: ANDO, npc: SUKI, playing: true })).toBe("Hidden");
});
