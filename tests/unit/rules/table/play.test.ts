import { describe, expect, test } from "vitest";
import { nextToAdvance } from "../../../../src/rules/table/advancing";
import { isShown, nextToPick } from "../../../../src/rules/table/framing";
import { PARTS, succeeded } from "../../../../src/rules/table/state";
import { ANDO, FACE, GISAKU, GM, SHIMURA, SUKI } from "../../support/game";
import { Episode, FACTIONS, PCS } from "./support";

const [SAIKA, GUILD, TEMPLE] = FACTIONS;
const framers = ({ now: { scene } }: Episode) => [
  scene.platform.actor,
  scene.tilt.actor,
  scene.question.actor,
];

async function rolled(phase: "advancing" | "framing", dice: number[], pcs = PCS) {
  const game = await Episode.in(phase, pcs);
  game.dice = dice;
  await game.table(phase === "framing" ? "rollFraming" : "rollAdvancing", {}, "brian");
  return game;
}

/** Shimura has blocked Saika, Gisaku has claimed the Guild, and the card is settled. */
async function advanced() {
  const game = await rolled("advancing", [3, 2, 1]);
  await game.table("block", { actor: SHIMURA, faction: SAIKA });
  await game.table("claimAgenda", { actor: GISAKU, faction: GUILD });
  await game.table("settleAgendas");
  return game;
}

/** Gisaku has picked the Question and Ando the Platform, which leaves the GM the Tilt. */
async function picked() {
  const game = await rolled("framing", [5, 1, 9, 6]);
  await game.table("pick", { actor: GISAKU, part: "question" }, "chris");
  await game.table("pick", { actor: ANDO, part: "platform" }, "dave");
  return game;
}

/** The GM, Shimura and Gisaku frame the scene, and Ando doesn't. */
async function framedWithoutAndo() {
  const game = await rolled("framing", [8, 7, 6, 1]);
  await game.table("pick", { actor: GM, part: "platform" });
  await game.table("pick", { actor: SHIMURA, part: "tilt" });
  return game;
}

describe("E1: the order of an episode", () => {
  test("episode 1 has no Advancing", async () => {
    const game = await Episode.in("framing");
    await game.table("goTo", { phase: "advancing" });
    expect(await game.refused("rollAdvancing")).toBe("NothingToAdvance");
  });

  test("a Closing opens the next scene, and Reflecting the next episode", async () => {
    const game = await Episode.in("collaborating");
    await game.table("moveOn", {}, "dave");
    expect(await game.refused("endScene", {}, "dave")).toBe("GMOnly");
    await game.table("endScene");
    expect(game.now).toMatchObject({ phase: "framing", episode: 1, scene: { number: 2 } });
    expect(await game.refused("nextEpisode")).toBe("WrongPhase");
    expect(await game.refused("goTo", { phase: "reflecting" }, "dave")).toBe("GMOnly");
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    expect(game.now).toMatchObject({ phase: "advancing", episode: 2, scene: { number: 1 } });
  });
});

describe("E2, E3: Advancing", () => {
  test("the players roll once, and pick from the highest down", async () => {
    const game = await rolled("advancing", [2, 9, 5]);
    expect(game.now.advancing.order.map(({ actor, die }) => [actor, die])).toEqual([
      [GISAKU, 12],
      [ANDO, 6],
      [SHIMURA, 8],
    ]);
    expect(await game.refused("rollAdvancing")).toBe("AlreadyRolled");
    expect(await game.refused("block", { actor: ANDO, faction: SAIKA })).toBe("NotYourTurn");
    expect(await game.refused("block", { actor: GISAKU, faction: SAIKA }, "dave")).toBe("NotYours");
  });

  test("a Faction is blocked once and claimed once, and a player may pass", async () => {
    const game = await rolled("advancing", [2, 9, 5]);
    await game.table("block", { actor: GISAKU, faction: SAIKA }, "chris");
    expect(await game.refused("block", { actor: ANDO, faction: SAIKA })).toBe("AlreadyBlocked");
    await game.table("claimAgenda", { actor: ANDO, faction: SAIKA }, "dave");
    expect(await game.refused("claimAgenda", { actor: SHIMURA, faction: SAIKA })).toBe("AlreadyClaimed");
    await game.table("passAdvancing", { actor: SHIMURA }, "brian");
    expect(nextToAdvance(game.situation)).toBeUndefined();
  });

  test("the old card is kept, and says which Agendas succeeded", async () => {
    const [card] = (await advanced()).records;
    expect(card).toMatchObject({ kind: "agenda", episode: 1 });
    expect(card.lines.filter(({ blocker }) => !blocker).map(({ faction }) => faction)).toEqual([
      GUILD,
      TEMPLE,
    ]);
  });

  test("a claimed line of the new card is its claimer's to write", async () => {
    const game = await advanced();
    await game.close();
    await game.table("writeAgenda", { faction: GUILD, text: "Corner the rice" }, "chris");
    expect(await game.refused("writeAgenda", { faction: SAIKA, text: "Flee" }, "chris")).toBe("NotYourLine");
    expect(game.now.agenda).toMatchObject({
      episode: 2,
      lines: [{ text: "" }, { text: "Corner the rice" }, {}],
    });
  });

  test("a claim lapses with the next episode", async () => {
    const game = await advanced();
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    expect(await game.refused("writeAgenda", { faction: GUILD, text: "Too late" }, "chris")).toBe(
      "NotYourLine",
    );
  });

  test("a pair of Factions has one tie, which a later pick alters", async () => {
    const game = await rolled("advancing", [3, 2, 1]);
    expect(await game.refused("tie", { actor: SHIMURA, from: SAIKA, to: SAIKA, text: "x" })).toBe("SelfTie");
    await game.table("tie", { actor: SHIMURA, from: SAIKA, to: GUILD, text: "Robs" });
    await game.table("tie", { actor: GISAKU, from: GUILD, to: SAIKA, text: "Allies", mutual: true });
    expect(game.now.ties).toMatchObject([{ from: GUILD, text: "Allies", mutual: true }]);
    expect(await game.refused("tie", { from: SAIKA, to: TEMPLE, text: "x" }, "dave")).toBe("GMOnly");
  });

  test("a skipped Advancing still records its card", async () => {
    const game = await Episode.in("advancing");
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    expect(game.records).toMatchObject([{ kind: "agenda", episode: 1, picks: [] }]);
  });
});

describe("E4, E5: Framing", () => {
  test("the three highest each pick another part", async () => {
    const game = await rolled("framing", [5, 1, 9, 6]);
    await game.table("pick", { actor: GISAKU, part: "question" }, "chris");
    expect(await game.refused("pick", { actor: ANDO, part: "question" })).toBe("PartTaken");
    await game.table("pick", { actor: ANDO, part: "platform" }, "dave");
    expect(framers(game)).toEqual([ANDO, GM, GISAKU]);
  });

  test("the framers write at once, their parts are shown in order, and then Collaboration starts", async () => {
    const game = await picked();
    const shown = () => PARTS.filter((part) => isShown(game.now, part));
    await game.table("write", { part: "question", text: "Who?" }, "chris");
    expect(shown()).toEqual(["platform"]);
    expect(await game.refused("write", { part: "platform", text: "A ford" }, "chris")).toBe("NotYours");
    await game.table("write", { part: "platform", text: "A ford" }, "dave");
    expect(shown()).toEqual(["platform", "tilt"]);
    await game.table("write", { part: "tilt", text: "A flood" });
    expect([game.now.phase, shown()]).toEqual(["collaborating", PARTS]);
  });

  test("a player picks a part before writing it", async () => {
    const game = await rolled("framing", [5, 1, 9, 6]);
    expect(await game.refused("write", { part: "tilt", text: "A flood" }, "chris")).toBe("PickFirst");
  });

  test("with two people, the highest also takes the third", async () => {
    const game = await rolled("framing", [2, 7], [SHIMURA]);
    await game.table("pick", { actor: SHIMURA, part: "tilt" });
    await game.table("pick", { actor: GM, part: "platform" });
    expect(framers(game)).toEqual([GM, SHIMURA, SHIMURA]);
  });

  test("only the tied roll again, and only to order themselves", async () => {
    const game = await rolled("framing", [4, 3, 3, 1, 6, 6, 7, 12]);
    expect(game.now.scene.order.map(({ actor, faces }) => [actor, faces])).toEqual([
      [GM, [4]],
      [GISAKU, [3, 6, 12]],
      [SHIMURA, [3, 6, 7]],
      [ANDO, [1]],
    ]);
  });

  test("Harm lowers the die, and a filled d4 comes last without a roll", async () => {
    const game = await Episode.in("framing");
    game.set(GM, { "attributes.spark.harm": 3 });
    game.set(GISAKU, { "attributes.spark.harm": 1 });
    game.dice = [3, 2, 1];
    await game.table("rollFraming");
    expect(game.now.scene.order.map(({ die }) => die)).toEqual([8, 10, 6, 0]);
  });

  test("dice that tie for ever end in the seating order", async () => {
    const game = await Episode.in("framing");
    game.fallback = () => 1;
    await game.table("rollFraming");
    expect(game.now.scene.order.map(({ actor }) => actor)).toEqual([GM, ...PCS]);
  });

  test("someone who leaves is skipped, and a late arrival comes last", async () => {
    const game = await rolled("framing", [1, 8, 7], [SHIMURA, GISAKU]);
    await game.table("seat", { actor: ANDO }, "dave");
    await game.table("pick", { actor: SHIMURA, part: "platform" });
    await game.table("unseat", { actor: SHIMURA }, "brian");
    game.world.remove(GISAKU);
    expect(nextToPick(game.situation).actor).toBe(GM);
    await game.table("pick", { actor: GM, part: "tilt" });
    expect(framers(game)).toEqual([SHIMURA, GM, ANDO]);
    await game.table("write", { part: "platform", text: "In his place" }, "dave");
    expect(game.now.scene.platform.text).toBe("In his place");
  });
});

describe("C7: who plays NPCs", () => {
  test("a Major NPC is for the GM and for those who framed nothing", async () => {
    const game = await framedWithoutAndo();
    expect(await game.refused("playNpc", { actor: SHIMURA, npc: SUKI, playing: true })).toBe("Framed");
    expect(await game.refused("playNpc", { actor: ANDO, npc: FACE, playing: true })).toBe("NoSuchNpc");
    for (const actor of [ANDO, GM, ANDO]) await game.table("playNpc", { actor, npc: SUKI, playing: true });
    expect(game.now.scene.cast.map(({ actor }) => actor)).toEqual([GM, ANDO]);
  });

  test("the same goes for speaking for one in a Conflict, where a Face is the GM's", async () => {
    const game = await framedWithoutAndo();
    await game.open();
    const speak = (actor, npc) =>
      game.refusal(() => game.conflict("declare", actor, { text: "x", attribute: "mind", npc }));
    expect(await speak(GISAKU, SUKI)).toBe("Framed");
    expect(await speak(ANDO, FACE)).toBe("FacesAreTheGMs");
    expect([await speak(ANDO, SUKI), await speak(GM, SUKI)]).toEqual([null, null]);
  });

  test("naming a Minor NPC makes a Major one, once", async () => {
    const game = await Episode.in("collaborating");
    await game.table("nameNpc", { name: "Old Jiro", strength: "Ferries" }, "dave");
    expect(game.world.list("Actor", "majorNpc").at(-1)).toMatchObject({
      name: "Old Jiro",
      system: { strengths: ["Ferries"] },
    });
    expect(await game.refused("nameNpc", { name: "old jiro", strength: "Quick" })).toBe("NpcExists");
    expect(await game.refused("nameNpc", { name: "Kei", strength: "Quick" }, "onlooker")).toBe("NotAtTable");
  });
});

describe("E11: boundaries", () => {
  test("the GM records the game and its topics, and anyone can take a topic away", async () => {
    const game = await Episode.in("framing");
    await game.table("setGame", { game: "hard" });
    for (const topic of ["War", "Plague", "War"]) await game.table("setTopic", { topic, welcome: true });
    expect(await game.refused("setTopic", { topic: "Torture", welcome: true }, "dave")).toBe("GMOnly");
    await game.table("setTopic", { topic: "Plague", welcome: false }, "dave");
    expect(game.now.boundaries).toMatchObject({ game: "hard", topics: ["War"] });
  });

  test("a framer can change their words until the scene ends", async () => {
    const game = await rolled("framing", [1, 8, 7, 6]);
    await game.table("pick", { actor: SHIMURA, part: "platform" });
    await game.table("goTo", { phase: "closing" });
    await game.table("write", { part: "platform", text: "Another way" }, "brian");
    expect(game.now).toMatchObject({ phase: "closing", scene: { platform: { text: "Another way" } } });
  });
});

test("a held move that was stored with `strict`, or a `write` with `actor`, still plays", async () => {
  const game = await rolled("framing", [5, 1, 9, 6]);
  await game.table("nameNpc", { name: "Kei", strength: "Quick", strict: true }, "chris");
  await game.table("pick", { actor: GISAKU, part: "tilt" }, "chris");
  await game.table("write", { actor: GISAKU, part: "tilt", text: "A flood" }, "chris");
  expect(game.situation.majorNpcs().map(({ name }) => name)).toContain("Kei");
  expect(game.now.scene.tilt).toMatchObject({ actor: GISAKU, text: "A flood" });
});

describe("E3: an Agenda that was settled in play", () => {
  const [faction, other] = FACTIONS;

  test("fails if it was foiled, with no Block spent, and can't be blocked if it was won", async () => {
    const game = await Episode.in("collaborating");
    expect(await game.refused("markAgenda", { faction, inPlay: "foiled" }, "dave")).toBe("GMOnly");
    await game.table("markAgenda", { faction, inPlay: "foiled" });
    for (const phase of ["reflecting", "advancing"]) await game.table("goTo", { phase });
    await game.table("markAgenda", { faction: other, inPlay: "won" });
    await game.table("rollAdvancing");
    const [{ actor }] = game.now.advancing.order;
    expect(await game.refused("block", { actor, faction: other })).toBe("SettledInPlay");
    await game.table("settleAgendas");
    const { lines } = game.records.find(({ kind }) => kind === "agenda");
    expect(lines.map(({ inPlay }) => inPlay)).toEqual(["foiled", "won", ""]);
    expect(lines.map(succeeded)).toEqual([false, true, true]);
    expect(game.now.agenda.lines.map(({ inPlay }) => inPlay)).toEqual(["", "", ""]);
  });

  test("loses its mark when the GM takes that back, or erases the Agenda", async () => {
    const game = await Episode.in("collaborating");
    for (const each of FACTIONS) await game.table("markAgenda", { faction: each, inPlay: "foiled" });
    await game.table("markAgenda", { faction });
    await game.table("writeAgenda", { faction: other, text: "" });
    expect(game.now.agenda.lines.map(({ inPlay }) => inPlay)).toEqual(["", "", "foiled"]);
    expect(await game.refused("markAgenda", { faction: other, inPlay: "won" })).toBe("NoAgenda");
  });
});

test("E11: a topic is never both welcome and limited, however it is typed", async () => {
  const game = await Episode.in("framing");
  await game.table("setTopic", { topic: "war", welcome: true });
  await game.table("setLimit", { kind: "veil", topic: "War", on: true });
  for (const topic of ["torture", "Torture"]) await game.table("setLimit", { kind: "line", topic, on: true });
  for (const topic of ["torture", "Torture.", "WAR"])
    expect(await game.refused("setTopic", { topic, welcome: true })).toBe("TopicIsLimited");
  expect(game.now.boundaries).toMatchObject({ topics: [], lines: ["Torture"], veils: ["War"] });
});
