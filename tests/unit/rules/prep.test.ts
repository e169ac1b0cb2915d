import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { prepDesk } from "../../../src/referee/prep/desk";
import { factionsInPlay, itemsOf } from "../../../src/referee/world";
import { DESKS, FACE, Game, GM, idOf, SHIMURA, SUKI } from "../support/game";

const SMUGGLERS = {
  name: "The Smugglers",
  mandate: "Move what may not be moved",
  belief: "",
  agendas: ["Buy the harbour master"],
  face: { name: "Old Kei", strengths: ["Quiet", "Quick"], weakness: "In debt" },
};
Object.assign(DESKS, {
  prep: prepDesk(
    async () => ({ factions: [SMUGGLERS] }),
    () => ["module.army"],
  ),
});

class Prepping extends Game {
  prep = (type: string, fields: object = {}, by?: string) => this.send("prep", GM, { type, ...fields }, by);

  get factions() {
    return itemsOf(this.world.live(GM), "faction");
  }

  lineOf = (faction: string) =>
    this.sheet(GM).table.agenda.lines.find((line) => line.faction === faction)?.text;

  async sceneCard(parts: Record<string, string>) {
    await this.prep("addCard");
    const card = this.sheet(GM).prep.cards.at(-1).id;
    for (const [part, text] of Object.entries(parts)) await this.prep("writeCard", { card, part, text });
    return card;
  }
}

async function framing() {
  const game = new Prepping();
  for (const [name, face] of [
    ["Monks", FACE],
    ["Guild", ""],
  ]) {
    game.world.put("Item", { _id: idOf(name), name, type: "faction", system: { face } }, GM);
  }
  await game.table("seat", { actor: SHIMURA });
  await game.table("goTo", { phase: "framing" });
  return game;
}

test("only a GM preps", async () => {
  const game = await framing();
  expect(await game.refusal(() => game.prep("writeNotes", { text: "Mine" }, "brian"))).toBe("GMOnly");
});

describe("drafts", () => {
  test("an Agenda's draft trades places with the card's line, so neither is lost", async () => {
    const game = await framing();
    const faction = game.factions[0]._id;
    await game.table("writeAgenda", { faction, text: "Old plan" });
    await game.prep("draftAgenda", { faction, text: "New plan" });
    expect(game.lineOf(faction)).toBe("Old plan");
    await game.prep("useAgenda", { faction });
    expect(game.lineOf(faction)).toBe("New plan");
    expect(game.sheet(GM).prep.agendas).toEqual([{ faction, text: "Old plan" }]);
  });

  test("a scene card frames the scene, and is kept", async () => {
    const game = await framing();
    const card = await game.sceneCard({ platform: "A bridge", tilt: "It burns", question: "Who crosses?" });
    await game.prep("useCard", { card });
    expect(game.sheet(GM).table).toMatchObject({
      phase: "collaborating",
      scene: { tilt: { text: "It burns" } },
    });
    expect(game.sheet(GM).prep.cards).toMatchObject([{ platform: "A bridge", isUsed: true }]);
  });

  test("a scene card leaves alone the part that a player has picked", async () => {
    const game = await framing();
    const card = await game.sceneCard({ platform: "A bridge", tilt: "It burns" });
    game.world.edit(GM, { "system.table.scene.tilt.actor": SHIMURA });
    await game.prep("useCard", { card });
    expect(game.sheet(GM).table.scene).toMatchObject({ platform: { text: "A bridge" }, tilt: { text: "" } });
    expect(await game.refusal(() => game.prep("useCard", { card }))).toBe("PartsTaken");
  });
});

describe("hiding", () => {
  async function withTie() {
    const game = await framing();
    const faction = game.factions.find(({ system }) => system.face === FACE)._id;
    const other = game.factions.find(({ _id }) => _id !== faction)._id;
    await game.table("tie", { from: faction, to: other, text: "spies on" });
    await game.table("writeAgenda", { faction, text: "Take the pass" });
    return { game, faction, other };
  }
  const texts = (ties) => ties.map(({ text }) => text);

  test("an NPC is hidden from each player by name too, and comes back to its owner", async () => {
    const game = await framing();
    game.world.edit(SUKI, { "ownership.brian": 3 });
    await game.prep("hideNpc", { actor: SUKI });
    expect(game.world.live(SUKI).ownership).toEqual({ default: 0, brian: 0 });
    await game.prep("revealNpc", { actor: SUKI });
    expect(game.world.live(SUKI).ownership).toEqual({ default: 1, brian: 3 });
  });

  test("an NPC that was made hidden is revealed as playable", async () => {
    const game = await framing();
    await game.prep("addHiddenNpc", { name: "Kenji", strength: "Quiet" });
    const { uuid } = game.world.all("Actor").at(-1);
    await game.prep("revealNpc", { actor: uuid });
    expect(game.world.live(uuid).ownership).toEqual({ default: 2 });
  });

  test("a Faction leaves play with its Face, its ties and its Agenda, and all come back", async () => {
    const { game, faction } = await withTie();
    await game.prep("hideFaction", { faction });
    expect(JSON.stringify(game.sheet(GM).table)).not.toContain(faction);
    expect(game.world.shown(FACE).isHidden).toBe(true);

    await game.prep("revealFaction", { faction });
    expect(texts(game.sheet(GM).table.ties)).toContain("spies on");
    expect(game.lineOf(faction)).toBe("Take the pass");
    expect(game.world.shown(FACE).isHidden).toBe(false);
  });

  test("a module's actor that stands for a Faction is hidden and revealed with it", async () => {
    const { game, faction } = await withTie();
    await game.prep("hideFaction", { faction });
    const system = { faction: `${GM}.Item.${faction}` };
    game.world.put("Actor", { _id: idOf("Army"), type: "module.army", ownership: { default: 0 }, system });
    const level = () => game.world.live(`Actor.${idOf("Army")}`).ownership.default;
    await game.prep("revealFaction", { faction });
    expect(level()).toBe(2);
    await game.prep("hideFaction", { faction });
    expect(level()).toBe(0);
  });

  test("an Agenda whose card was settled while it was hidden becomes a sample", async () => {
    const { game, faction } = await withTie();
    await game.prep("draftAgenda", { faction, text: "A secret plan" });
    await game.prep("hideFaction", { faction });
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    await game.table("settleAgendas");
    await game.prep("revealFaction", { faction });
    expect(game.lineOf(faction)).toBeUndefined();
    expect(game.world.live(`${GM}.Item.${faction}`).system.agendas).toEqual(["Take the pass"]);
    expect(game.sheet(GM).prep.agendas).toEqual([{ faction, text: "A secret plan" }]);
  });

  test.each([
    [true, "spies on"],
    [false, "owns"],
  ])("removing one of a pair's two hidden ties leaves the other (secret: %s)", async (isSecret, left) => {
    const { game, faction, other } = await withTie();
    await game.prep("secretTie", { from: other, to: faction, text: "owns" });
    await game.prep("hideFaction", { faction });
    await game.prep("removeHiddenTie", { from: faction, to: other, isSecret });
    expect(texts(game.sheet(GM).prep.ties)).toEqual([left]);
  });

  test("a deleted Faction leaves nothing in the prep", async () => {
    const { game, faction } = await withTie();
    await game.prep("draftAgenda", { faction, text: "A secret plan" });
    await game.prep("hideFaction", { faction });
    game.world.remove(`${GM}.Item.${faction}`);
    await game.prep("tidy");
    expect(game.sheet(GM).prep).toMatchObject({ ties: [], lines: [], agendas: [] });
  });

  test("hiding and then revealing anything changes nothing else", async () => {
    const ids = ["Monks", "Guild", "Saika"].map(idOf);
    const faction = fc.constantFrom(...ids);
    const pair = fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 }).map(([from, to]) => ({ from, to }));
    const actor = fc.constantFrom(FACE, SUKI);
    const text = fc.constantFrom("One", "Two", "Three");
    const thing = fc.oneof(
      fc.tuple(fc.constant("Faction"), fc.record({ faction })),
      fc.tuple(fc.constant("Npc"), fc.record({ actor })),
      fc.tuple(fc.constant("Tie"), pair),
    );
    const step = fc.oneof(
      fc.tuple(pair, text).map(([ends, text]) => ["table", "tie", { ...ends, text }]),
      fc.tuple(pair, text).map(([ends, text]) => ["prep", "secretTie", { ...ends, text }]),
      fc.record({ faction, text }).map((fields) => ["table", "writeAgenda", fields]),
      fc.record({ faction, text }).map((fields) => ["prep", "draftAgenda", fields]),
      actor.map((npc) => ["table", "enter", { npc }]),
      thing.map(([kind, fields]) => ["prep", `hide${kind}`, fields]),
    );
    const levels = fc.record({
      default: fc.integer({ min: 1, max: 3 }),
      brian: fc.integer({ min: 1, max: 3 }),
    });
    const stored = ({ world }) =>
      JSON.parse(
        JSON.stringify(world.all("Actor"), (key, value) => (key === "requests" ? undefined : value)),
      );

    let tried = 0;
    const property = async (steps, ownership, [kind, fields]) => {
      const game = await framing();
      game.world.put("Item", { _id: ids[2], name: "Saika", type: "faction", system: { face: FACE } }, GM);
      for (const npc of [FACE, SUKI]) game.world.edit(npc, { ownership });
      await game.table("writeAgenda", { faction: ids[1], text: "The focus" });
      game.sheet(GM).table.agenda.lines[1].focus = true;
      for (const [desk, type, given] of steps) await game.refusal(() => game[desk](type, given));

      const before = stored(game);
      await game.refusal(() => game.prep(`hide${kind}`, fields));
      if (JSON.stringify(stored(game)) === JSON.stringify(before)) return;
      await game.prep(`reveal${kind}`, fields);
      expect(stored(game)).toEqual(before);
      tried++;
    };
    const steps = fc.array(step, { minLength: 4, maxLength: 10 });
    await fc.assert(fc.asyncProperty(steps, levels, thing, property), { seed: 3, numRuns: 80 });
    expect(tried).toBeGreaterThan(40);
  });

  test("a secret tie stays hidden when its Faction is revealed, and then replaces the known one", async () => {
    const { game, faction, other } = await withTie();
    const pair = { from: other, to: faction };
    await game.prep("secretTie", { ...pair, text: "owns" });
    await game.prep("hideFaction", { faction });
    expect(await game.refusal(() => game.prep("revealTie", pair))).toBe("StillHidden");
    await game.prep("revealFaction", { faction });
    expect(texts(game.sheet(GM).prep.ties)).toEqual(["owns"]);

    await game.prep("revealTie", pair);
    expect(texts(game.sheet(GM).table.ties)).toContain("owns");
    expect(texts(game.sheet(GM).table.ties)).not.toContain("spies on");
  });

  test("a Faction at either end of a player's new tie can't be hidden, since the pick names both", async () => {
    const { game, faction, other } = await withTie();
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    await game.table("rollAdvancing");
    await game.table("tie", { actor: SHIMURA, from: faction, to: other, text: "fears" });
    for (const end of [faction, other])
      expect(await game.refusal(() => game.prep("hideFaction", { faction: end }))).toBe("Picked");
  });

  test("revealing twice tells the table once", async () => {
    const game = await framing();
    await game.prep("hideNpc", { actor: SUKI });
    const before = game.world.all("ChatMessage").length;
    await game.prep("revealNpc", { actor: SUKI });
    await game.prep("revealNpc", { actor: SUKI });
    expect(game.world.all("ChatMessage")).toHaveLength(before + 1);
  });
});

describe("adding a Faction", () => {
  test("one of the setting's comes with its Face and its Agenda, once", async () => {
    const game = await framing();
    await game.prep("addUnusedFaction", { key: SMUGGLERS.name, agenda: "Run the blockade" });
    const { _id, system } = game.factions.at(-1);
    expect(game.world.live(system.face)).toMatchObject({ name: "Old Kei", system: { weakness: "In debt" } });
    expect(game.lineOf(_id)).toBe("Run the blockade");
    expect(await game.refusal(() => game.prep("addUnusedFaction", { key: SMUGGLERS.name }))).toBe(
      "NotUnused",
    );
  });

  test("a hidden one of the GM's own stems from a Belief, and stays out of play", async () => {
    const game = await framing();
    const [belief] = itemsOf(game.world.live(GM), "belief");
    await game.prep("addFaction", {
      name: "The Choir",
      faceName: "Ume",
      belief: belief._id,
      agenda: "Sing",
      hidden: true,
    });
    const { _id, system } = game.factions.at(-1);
    expect(system.belief).toBe(belief.name);
    expect(factionsInPlay(game.world.live(GM)).map(({ name }) => name)).not.toContain("The Choir");
    expect(game.world.shown(system.face).isHidden).toBe(true);
    expect(game.sheet(GM).prep.agendas).toEqual([{ faction: _id, text: "Sing" }]);
  });

  test("gets an emblem that suits its name, and that no other Faction has", async () => {
    const game = new Prepping();
    for (const name of ["The Wolves", "The Wolf Pack"])
      await game.prep("addFaction", { name, faceName: `${name}’ envoy`, agenda: "Hunt", hidden: true });
    const [first, second] = game.factions.slice(-2).map(({ img }) => img);
    expect(first).toMatch(/emblems\/gallery\/wolf\.svg$/);
    expect(second).toContain("emblems/gallery/");
    expect(second).not.toBe(first);
  });
});
