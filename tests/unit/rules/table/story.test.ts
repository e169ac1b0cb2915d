import { describe, expect, test } from "vitest";
import { ANDO, GISAKU, GM, SHIMURA } from "../../support/game";
import { BELIEFS, Episode, FACTIONS } from "./support";

const [SAIKA, GUILD] = FACTIONS;

describe("E12: the story is kept", () => {
  test("an answer starts the Closing, and is recorded with its writer", async () => {
    const game = await Episode.in("collaborating");
    await game.table("answer", { text: "She stays" }, "dave");
    expect(game.now.phase).toBe("closing");
    await game.table("endScene");
    expect(game.records[0].answer).toEqual({ actor: ANDO, name: "Ando", text: "She stays" });
  });

  test("a claim may say how, at once or later", async () => {
    const game = await Episode.in("closing");
    await game.table("claim", { actor: ANDO, belief: BELIEFS[0], how: "refuted" });
    await game.table("claim", { actor: ANDO, belief: BELIEFS[0] });
    await game.table("claim", { actor: ANDO, belief: BELIEFS[1] });
    await game.table("claim", { actor: ANDO, belief: BELIEFS[1], how: "confirmed" });
    await game.table("claim", { actor: ANDO, belief: BELIEFS[2] });
    await game.table("endScene");
    expect(game.records[0].claims.map(({ how }) => how)).toEqual(["refuted", "confirmed", undefined]);
  });

  test("someone is done until they claim again, and nobody waits for it", async () => {
    const game = await Episode.in("closing");
    expect(await game.refused("done", { actor: ANDO }, "chris")).toBe("NotYours");
    for (const actor of [ANDO, GISAKU, ANDO]) await game.table("done", { actor });
    await game.table("claim", { actor: GISAKU, belief: BELIEFS[0] });
    expect(game.now.scene.done).toEqual([ANDO]);
    await game.table("endScene", { roll: true });
    expect([game.now.scene.done.length, game.now.scene.order.length]).toEqual([0, 4]);
  });

  test("a Block and a tie say why, with the pick or after it", async () => {
    const game = await Episode.in("advancing", [SHIMURA, ANDO]);
    game.dice = [5, 2];
    await game.table("rollAdvancing");
    expect(await game.refused("explain", { actor: ANDO, why: "Too soon" })).toBe("NoPick");
    await game.table("block", { actor: SHIMURA, faction: SAIKA, why: "The bridge burns" });
    await game.table("tie", { actor: ANDO, from: SAIKA, to: GUILD, text: "owes" });
    await game.table("explain", { actor: ANDO, why: "A lost bet" }, "dave");
    await game.table("settleAgendas");
    expect(game.records[0].picks.map(({ why }) => why)).toEqual(["The bridge burns", "A lost bet"]);
    expect(game.now.ties[0].why).toBe("A lost bet");
  });

  test("both sides of an Inspiration can tell its scene", async () => {
    const game = await Episode.in("reflecting");
    game.world.options.inspirationCost = 0;
    await game.table("inspire", { actor: GM, target: ANDO, story: "At the shrine" });
    await game.table("accept", {
      actor: ANDO,
      from: GM,
      belief: BELIEFS[0],
      wording: "New",
      story: "He kneels",
    });
    expect(game.records[0].story).toBe("At the shrine\nHe kneels");
  });
});

describe("E11: safety is anyone's, always", () => {
  test.each(["setup", "framing", "reflecting"])(
    "a user with no PC changes the lists in %s",
    async (phase) => {
      const game = await Episode.in(phase);
      for (const topic of ["War", "Plague"]) await game.table("setTopic", { topic, welcome: true });
      await game.table("setTopic", { topic: "War", welcome: false }, "visitor");
      await game.table("setLimit", { kind: "veil", topic: "Plague", on: true }, "visitor");
      for (const topic of ["Spiders", "Fire"])
        await game.table("setLimit", { kind: "line", topic, on: true }, "visitor");
      await game.table("setLimit", { kind: "line", topic: "Fire", on: false }, "dave");
      expect(game.now.boundaries).toMatchObject({
        topics: [],
        lines: ["Spiders"],
        veils: ["Plague"],
      });
      expect(JSON.stringify(game.world.live(GM))).not.toContain("visitor");
    },
  );
});

test("an answer by a GM who plays a PC is that PC's", async () => {
  const game = await Episode.in("collaborating");
  game.world.sender = (id) => ({ id, isGM: true, owns: () => true, character: ANDO });
  await game.table("answer", { text: "Yes" });
  expect(game.now.scene.answer.actor).toBe(ANDO);
});

test("C8: a Conflict whose card is already private takes no outsider's support, and stays out of the record", async () => {
  const game = await Episode.in("collaborating");
  await game.fight();
  game.world.edit(game.card, { whisper: ["chris"] });
  await game.open();
  game.world.edit(game.card, { whisper: ["chris"] });
  await game.between({ [GISAKU]: null, [ANDO]: null });
  expect(await game.refusal(() => game.conflict("support", SHIMURA, { target: ANDO }, "brian"))).toBe(
    "Private",
  );
  await game.conflict("withdraw", GISAKU, {}, "chris");
  await game.close();
  expect(game.records).toMatchObject([{ conflicts: [] }]);
  expect(JSON.stringify(game.now)).not.toContain("I win");
});
