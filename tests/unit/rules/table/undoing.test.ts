/** No click destroys what people wrote or earned. */
import { describe, expect, test } from "vitest";
import { cardIsDue } from "../../../../src/rules/table/agendas";
import { ANDO, GISAKU, GM, SHIMURA } from "../../support/game";
import { BELIEFS, Episode, FACTIONS, PCS } from "./support";

const [SAIKA, GUILD] = FACTIONS;
const kinds = (game: Episode) => game.records.map(({ kind }) => kind);

async function nextEpisode(game: Episode) {
  await game.table("goTo", { phase: "reflecting" });
  await game.table("nextEpisode");
}

/** Episode 2, with Shimura to pick before Ando. */
async function advancing() {
  const game = await Episode.in("advancing", [SHIMURA, ANDO]);
  game.dice = [5, 2];
  await game.table("rollAdvancing");
  return game;
}

describe("Roll again", () => {
  test("in Framing changes only the order, and the chat hears of the scene once", async () => {
    const game = await Episode.in("framing");
    await game.table("rollFraming");
    await game.frame("Ford");
    await game.table("moveOn");
    for (const actor of [ANDO, GISAKU]) await game.table("claim", { actor, belief: BELIEFS[0] });
    const before = structuredClone(game.now.scene);
    await game.table("goTo", { phase: "framing" });
    await game.table("restart");
    expect(game.now.scene).toEqual({ ...before, order: [] });

    await game.table("rollFraming");
    await game.frame("Bridge", ["tilt"]);
    expect(game.chat.match(/Summary\.Scene 1/g)).toHaveLength(1);
  });

  test("frees a part that has no words yet", async () => {
    const game = await Episode.in("framing", [SHIMURA]);
    game.dice = [1, 8];
    await game.table("rollFraming");
    await game.table("pick", { actor: SHIMURA, part: "tilt" }, "brian");
    await game.table("write", { part: "tilt", text: "A flood" }, "brian");
    await game.table("pick", { actor: GM, part: "platform" });
    await game.table("restart");
    expect(game.now.scene).toMatchObject({ platform: { actor: "" }, tilt: { actor: SHIMURA } });
  });

  test("in Advancing leaves everyone with one pick", async () => {
    const game = await advancing();
    await game.table("tie", { actor: SHIMURA, from: SAIKA, to: GUILD, text: "owes" });
    await game.table("restart");
    await game.table("rollAdvancing");
    expect(await game.refused("block", { actor: SHIMURA, faction: SAIKA })).toBe("NotYourTurn");
    expect(await game.refused("block", { actor: ANDO, faction: SAIKA })).toBeNull();
  });
});

describe("a tie or a pick", () => {
  test("that would be replaced or removed is named first", async () => {
    const game = await Episode.in("framing");
    const tie = { from: SAIKA, to: GUILD, text: "owes" };
    expect(game.asks("tie", tie)).toEqual([]);
    await game.table("tie", tie);
    expect(game.asks("tie", { from: GUILD, to: SAIKA, text: "fears" })).toEqual(["TieReplaced"]);
    expect(game.asks("untie", tie)).toEqual(["TieRemoved"]);
  });

  test("that the GM gives back brings back what it changed", async () => {
    const game = await advancing();
    await game.table("tie", { from: SAIKA, to: GUILD, text: "owes" });
    await game.table("tie", { actor: SHIMURA, from: GUILD, to: SAIKA, text: "fears" });
    await game.table("block", { actor: ANDO, faction: SAIKA });
    expect(game.asks("unpick", { actor: SHIMURA })).toEqual(["PickWords"]);
    for (const actor of [SHIMURA, ANDO]) await game.table("unpick", { actor });
    expect(game.now.ties).toMatchObject([{ from: SAIKA, text: "owes" }]);
    expect(game.now.agenda.lines[0].blocker).toBeNull();
    expect(await game.refused("passAdvancing", { actor: SHIMURA })).toBeNull();
  });
});

describe("a scene that is left unfinished", () => {
  test("is ended and recorded, with its healing, though it has no Question", async () => {
    const game = await Episode.in("framing");
    game.set(ANDO, { "attributes.body.harm": 1 });
    await game.frame("Ford", ["platform", "tilt"]);
    await game.table("goTo", { phase: "reflecting" });
    expect(game.asks("nextEpisode")).toEqual(["SceneEnds"]);
    await game.table("nextEpisode");
    expect(game.records).toMatchObject([{ tilt: { text: "Ford tilt" } }]);
    expect(game.harm(ANDO)).toEqual([0, 0, 0, 0]);
  });

  test("leaves no record if it was only rolled for", async () => {
    const game = await Episode.in("framing");
    await game.table("rollFraming");
    await nextEpisode(game);
    expect(game.records).toEqual([]);
  });

  test("keeps a claim that paid nothing", async () => {
    const game = await Episode.in("closing");
    await game.table("claim", { actor: ANDO, belief: BELIEFS[0] });
    await game.table("object", { actor: ANDO, belief: BELIEFS[0], by: GM });
    await nextEpisode(game);
    expect(game.records).toMatchObject([{ claims: [], unpaid: [{ actor: ANDO }] }]);
  });
});

describe("undoing a Closing", () => {
  async function undone() {
    const game = await Episode.in("framing");
    await game.frame("Ford");
    await game.close();
    await game.frame("Shrine");
    const second = structuredClone(game.now.scene);
    await game.table("undoClosing");
    return { game, second };
  }

  test("keeps the next scene as it was written", async () => {
    const { game, second } = await undone();
    await game.table("endScene", { roll: true });
    expect([game.now.phase, game.now.scene]).toEqual(["collaborating", second]);
  });

  test("lets no episode start over the two scenes", async () => {
    const { game } = await undone();
    await game.table("goTo", { phase: "reflecting" });
    expect(await game.refused("nextEpisode")).toBe("TwoScenes");
    await game.table("endScene");
    await game.table("nextEpisode");
    expect(game.records.map(({ tilt }) => tilt.text)).toEqual(["Ford tilt", "Shrine tilt"]);
  });
});

describe("a settled Conflict", () => {
  test("is in the record though the chat was cleared, also after an undone Closing", async () => {
    const game = await Episode.in("collaborating");
    await game.fight();
    game.clearChat();
    await game.close();
    await game.table("undoClosing");
    await game.table("endScene");
    expect(game.records).toMatchObject([{ conflicts: [{ winner: { actor: ANDO } }] }]);
  });

  test("follows its card's rewording and undoing", async () => {
    const game = await Episode.in("collaborating");
    await game.fight();
    await game.conflict("undo");
    await game.fight();
    await game.conflict("reword", ANDO, { text: "Another way" });
    game.clearChat();
    await game.close();
    const [{ conflicts }] = game.records;
    expect(conflicts.map(({ sides }) => sides.find(({ won }) => won).declarations)).toEqual([
      ["Another way"],
    ]);
  });

  test("that only the chat has, as in format 1, is kept from the next command on", async () => {
    const game = await Episode.in("collaborating");
    await game.fight();
    game.set(GM, { "table.scene.conflicts": [] });
    await game.table("review");
    game.clearChat();
    await game.close();
    expect(game.records[0].conflicts).toHaveLength(1);
  });

  test.each(["reflecting", "advancing"])(
    "in %s is recorded once, with no scene and no heal",
    async (phase) => {
      const game = await Episode.in(phase);
      game.set(SHIMURA, { "attributes.body.harm": 1 });
      await game.fight();
      await game.conflict("takeOut", GISAKU);
      await nextEpisode(game);
      expect(kinds(game).filter((kind) => kind !== "agenda")).toEqual(["interlude"]);
      expect([game.harm(SHIMURA)[0], game.sheet(GISAKU).takenOut]).toEqual([1, false]);
      expect(await game.refusal(() => game.conflict("undo"))).toBe("SceneClosed");
      expect(game.situation.conflicts).toEqual([]);
    },
  );
});

describe("the Agenda card", () => {
  test("keeps its number when the GM takes back an episode that skipped the Evolution", async () => {
    const game = await Episode.in("reflecting");
    for (const actor of PCS) await game.table("setMark", { actor, marked: true });
    expect(game.asks("nextEpisode")).toEqual(["EvolutionSkipped"]);
    await game.table("nextEpisode");
    await game.table("renumber", { episode: 1 });
    await game.table("goTo", { phase: "reflecting" });
    await game.table("evolve", { belief: BELIEFS[0], wording: "All changes" });
    await game.table("nextEpisode");
    await game.table("settleAgendas");
    expect(game.records.at(-1)).toMatchObject({ kind: "agenda", episode: 1 });
  });

  test("is no more or less due for a renumbering", async () => {
    const game = await Episode.in("reflecting");
    await game.table("renumber", { episode: 7 });
    expect([game.now.agenda.episode, cardIsDue(game.situation)]).toEqual([1, false]);
    await game.table("nextEpisode");
    await game.table("settleAgendas");
    await game.table("renumber", { episode: 2 });
    await nextEpisode(game);
    expect([game.now.agenda.episode, cardIsDue(game.situation)]).toEqual([8, true]);
  });

  test("can be written after the GM has gone straight from the picks to Framing", async () => {
    const game = await advancing();
    await game.table("claimAgenda", { actor: SHIMURA, faction: GUILD });
    await game.table("passAdvancing", { actor: ANDO });
    await game.table("goTo", { phase: "framing" });
    expect(game.now.agenda.episode).toBe(2);
    await game.table("goTo", { phase: "reflecting" });
    expect(game.asks("nextEpisode")).toEqual(["Unwritten"]);
    await game.table("writeAgenda", { faction: GUILD, text: "Buy the ford" }, "brian");
    expect(game.now.agenda.lines[1].text).toBe("Buy the ford");
  });

  test("waits for the picks that remain, until the table plays on", async () => {
    const game = await advancing();
    await game.table("claimAgenda", { actor: SHIMURA, faction: GUILD });
    await game.table("goTo", { phase: "framing" });
    expect([kinds(game), game.asks("rollFraming")]).toEqual([[], ["PickSkipped"]]);
    await game.table("rollFraming");
    expect([kinds(game), game.now.agenda.lines[1].claimer?.actor]).toEqual([["agenda"], SHIMURA]);
  });
});

test("a Closing of format 1, under way or just ended, opens whole", async () => {
  const game = await Episode.in("closing");
  await game.table("claim", { actor: ANDO, belief: BELIEFS[0] });
  await game.table("endScene");
  const later = [
    "answer",
    "conflicts",
    "done",
    "how",
    "present",
    "lapsed",
    "reopened",
    "renumbered",
    "terms",
  ];
  const { roster } = game.now;
  const json = JSON.stringify(game.now, (key, value) => (later.includes(key) ? undefined : value));
  const setting = game.world.live(GM);
  const system = { ...setting.system, format: 1, table: { ...JSON.parse(json), roster } };
  game.world.put("Actor", { ...setting, system });

  await game.table("undoClosing");
  expect(game.now.scene.claims).toMatchObject([{ actor: ANDO, how: "" }]);
  await game.table("endScene");
  expect(game.influence).toEqual([4, 4, 4, 5]);
});

test("the words of an offer outlast the episode, though its target has retired", async () => {
  const game = await Episode.in("reflecting");
  game.world.options.inspirationCost = 0;
  await game.table("inspire", { actor: GM, target: ANDO, story: "At the shrine" });
  game.set(ANDO, { retired: true });
  await game.table("nextEpisode");
  expect(game.now.offers).toMatchObject([{ story: "At the shrine" }]);
});

test("play can't start on a Setting that is still a worksheet", async () => {
  const game = await Episode.in("setup");
  game.set(GM, { "setup.stage": "worksheet" });
  expect(await game.refused("goTo", { phase: "framing" })).toBe("Unbuilt");
});

test.each(["collaborating", "reflecting"])(
  "a Tilt reworded in %s leaves no old words in the chat",
  async (phase) => {
    const game = await Episode.in("framing");
    await game.frame("Ford");
    await game.table("renumber", { scene: 4 });
    await game.table("goTo", { phase });
    await game.table("write", { part: "tilt", text: "Another way" });
    expect(game.chat).toContain("Another way");
    expect(game.chat).not.toContain("Ford tilt");
  },
);

test("an Evolution asks about the Factions of the old Belief, until each is answered", async () => {
  const game = await Episode.in("reflecting");
  const stem = (faction: string) => game.sheet(`${GM}.Item.${faction}`).belief;
  const old = game.situation.setting.beliefs[0].wording;
  for (const faction of FACTIONS) game.set(`${GM}.Item.${faction}`, { belief: old });
  for (const actor of PCS) await game.table("setMark", { actor, marked: true });
  await game.table("evolve", { belief: BELIEFS[0], wording: "All changes" });
  expect(game.situation.table.adrift.map(({ faction }) => faction)).toEqual(FACTIONS);

  await game.table("realign", { faction: SAIKA, belief: BELIEFS[0] });
  await game.table("realign", { faction: GUILD });
  game.set(`${GM}.Item.${FACTIONS[2]}`, { belief: "Changed on its sheet" });
  expect([stem(SAIKA), stem(GUILD), game.situation.table.adrift]).toEqual(["All changes", old, []]);
});

test("dropping a choice, or the seat of someone who has one, says what goes", async () => {
  const game = await Episode.in("reflecting");
  game.world.options.inspirationCost = 0;
  await game.inspire(GM, ANDO);
  expect(game.asks("remove", { actor: ANDO })).toEqual(["Owed.talent"]);
  expect(game.asks("waive", { owed: game.owed(GM, "strength") })).toEqual(["Owed.strength"]);
});

test("Influence that an undo couldn't take back isn't paid again, however often the Closing is undone", async () => {
  const game = await Episode.in("closing");
  game.set(ANDO, { influence: 0 });
  await game.table("claim", { actor: ANDO, belief: BELIEFS[0] });
  await game.table("endScene");
  game.set(ANDO, { influence: 0 });
  for (let times = 0; times < 2; times++) {
    await game.table("undoClosing");
    await game.table("endScene");
    expect([game.sheet(ANDO).influence, game.tokens(ANDO)]).toEqual([0, 2]);
  }
  expect(game.records[0].influence).toContainEqual(expect.objectContaining({ actor: ANDO, influence: 0 }));
});

test("Harm that an undo couldn't put back isn't healed again", async () => {
  const game = await Episode.in("closing");
  game.set(GISAKU, { attributes: { body: { harm: 1 } } });
  await game.table("endScene");
  game.set(GISAKU, { attributes: { body: { harm: 1 } } });
  await game.table("undoClosing");
  await game.table("endScene");
  expect([game.harm(GISAKU), game.owed(GISAKU, "heal")]).toEqual([[1, 0, 0, 0], undefined]);
});
