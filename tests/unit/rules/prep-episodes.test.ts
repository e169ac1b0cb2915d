// A setting's ready-made episodes, brought to a table that has moved on since they were written.
import { describe, expect, test } from "vitest";
import { prepDesk } from "../../../src/referee/prep/desk";
import { DESKS, FACE, GM, SHIMURA, SUKI } from "../support/game";
import { BELIEFS, Episode, FACTIONS } from "./table/support";

const [SAIKA, GUILD, TEMPLE] = FACTIONS;
const frame = (title: string, more = {}) => ({
  ...{ title, platform: `${title} pier`, tilt: `${title} storm`, question: `${title}?` },
  ...{ aims: [], cast: [], place: "", note: "", ...more },
});
const ending = (title: string, focus: string, others: string[]) => ({
  title,
  catalyst: "Dawn.",
  focus: { faction: focus, text: `${title} first` },
  agendas: others.map((faction) => ({ faction, text: `${title} too` })),
});

async function table(phase = "framing") {
  const game = await Episode.in(phase);
  const [suki, face] = [SUKI, FACE].map((npc) => ({ name: game.world.live(npc).name }));
  const aims = [
    { pc: "Shimura", belief: "emotions are a sign of weakness" },
    { pc: "Nobody", belief: "Mud" },
  ];
  const source = {
    starter: {
      title: "One",
      npcs: [{ ...suki, strengths: [], description: "", secret: "She <b>knows</b>." }],
      frames: [frame("Gate", { cast: [suki, face, { name: "Nobody" }], place: "The gate" })],
    },
    episodes: [
      {
        number: 2,
        title: "Two",
        // A file names a Faction, and a compendium gives its id.
        endings: [ending("Up", SAIKA, ["guild", TEMPLE, "Nobody"]), ending("Home", GUILD, [SAIKA, TEMPLE])],
        npcs: [
          { name: "Old Tam", strengths: ["Rocks"], description: "<p>A pilot.</p>", secret: "He lit it." },
        ],
        frames: [frame("Lamp", { aims, cast: [{ name: "Old Tam" }, suki, face], place: "The lighthouse" })],
      },
    ],
  };
  DESKS.prep = prepDesk(async () => source);
  const prep = (type: string, fields = {}) => game.send("prep", GM, { type, ...fields });
  const tam = () => game.world.all("Actor").filter(({ name }) => name === "Old Tam");
  return { game, prep, tam, cards: () => game.sheet(GM).prep.cards };
}

const linesOf = (game: Episode) => game.now.agenda.lines.map(({ text, focus }) => text + (focus ? "!" : ""));

describe("the starter", () => {
  test("adds its cards and its NPCs' secrets once, after the GM's own notes", async () => {
    const { game, prep, cards } = await table();
    game.set(SUKI, { notes: "<p>Mine.</p>" });
    await prep("addEpisode", { episode: 1 });
    await prep("addEpisode", { episode: 1 });
    expect(cards()).toMatchObject([{ title: "Gate", episode: 1 }]);
    expect(game.sheet(SUKI).notes).toBe("<p>Mine.</p><p>She &#60;b&#62;knows&#60;/b&#62;.</p>");
  });

  test("plays its first frame at its place, without those of its cast who are hidden or gone", async () => {
    const { game, prep } = await table();
    game.world.edit(SUKI, { "ownership.default": 0 });
    await prep("useFirstFrame");
    const { scene, places, phase } = game.now;
    expect([phase, scene.question.text]).toEqual(["collaborating", "Gate?"]);
    expect(places).toMatchObject([{ id: scene.place, name: "The gate" }]);
    expect(scene.stage.map(({ npc }) => npc)).toEqual([FACE]);
    expect(game.world.live(SUKI).ownership.default).toBe(0);
  });

  test("doesn't bring back an NPC of the quick start who was deleted", async () => {
    const { game, prep } = await table();
    game.set(GM, { setup: { way: "quick" } });
    game.world.remove(SUKI);
    const actors = game.world.all("Actor").length;
    await prep("addEpisode", { episode: 1 });
    expect(game.world.all("Actor")).toHaveLength(actors);
  });
});

describe("a later episode", () => {
  test("drafts the Agendas of the ending that is picked, and one press puts them on the new card", async () => {
    const { game, prep } = await table("advancing");
    await prep("addEpisode", { episode: 2, ending: 0 });
    expect(await game.refusal(() => prep("useAgendas"))).toBe("CardIsDue");
    await game.table("settleAgendas");
    await prep("useAgendas");
    expect(linesOf(game)).toEqual(["Up first!", "Up too", "Up too"]);
    expect(game.sheet(GM).prep.agendas).toEqual([]);
  });

  test("puts the drafts on the lines that are still blank when play begins", async () => {
    const { game, prep } = await table("advancing");
    await prep("addEpisode", { episode: 2, ending: 0 });
    await game.table("settleAgendas");
    await game.table("writeAgenda", { faction: TEMPLE, text: "My own" });
    expect(linesOf(game)).toEqual(["", "", "My own"]);
    await game.table("goTo", { phase: "framing" });
    expect(linesOf(game)).toEqual(["Up first!", "Up too", "My own"]);
    expect(game.sheet(GM).prep.agendas).toEqual([{ faction: TEMPLE, text: "Up too" }]);
  });

  test("fills the blank card of an episode that has begun, but not that of the one before", async () => {
    const early = await table();
    await early.prep("addEpisode", { episode: 2, ending: 0 });
    expect(early.game.sheet(GM).prep.agendas).toHaveLength(3);
    const { game, prep } = await table("advancing");
    await game.table("settleAgendas");
    await game.table("goTo", { phase: "framing" });
    await prep("addEpisode", { episode: 2, ending: 0 });
    expect(linesOf(game)).toEqual(["Up first!", "Up too", "Up too"]);
  });

  test("changes an open card to another ending's, but for a line that the GM wrote", async () => {
    const { game, prep, cards, tam } = await table("advancing");
    await game.table("settleAgendas");
    await prep("addEpisode", { episode: 2, ending: 0 });
    await game.table("writeAgenda", { faction: TEMPLE, text: "My own" });
    await prep("addEpisode", { episode: 2, ending: 1 });
    expect(linesOf(game)).toEqual(["Home too", "Home first!", "My own"]);
    expect([cards().length, tam().length]).toEqual([1, 1]);
  });

  test("keeps a new NPC hidden until a card brings them on, with the place", async () => {
    const { game, prep, cards, tam } = await table();
    await prep("addEpisode", { episode: 2, ending: 0 });
    expect(tam()).toMatchObject([{ ownership: { default: 0 }, system: { notes: "<p>He lit it.</p>" } }]);
    await prep("useCard", { card: cards()[0].id });
    const { scene, places, phase } = game.now;
    expect(scene.stage.map(({ npc }) => npc)).toEqual([tam()[0].uuid, SUKI, FACE]);
    expect(places).toMatchObject([{ id: scene.place, name: "The lighthouse" }]);
    expect([phase, tam()[0].ownership.default]).toEqual(["collaborating", 2]);
  });

  test("leaves the place to a player who has picked the Platform", async () => {
    const { game, prep, cards } = await table();
    await prep("addEpisode", { episode: 2, ending: 0 });
    game.world.edit(GM, { "system.table.scene.platform.actor": SHIMURA });
    await prep("useCard", { card: cards()[0].id });
    expect(game.now.scene).toMatchObject({ place: "", platform: { text: "" }, tilt: { text: "Lamp storm" } });
  });

  test("plays without an NPC who was deleted, or the Face of a hidden Faction", async () => {
    const { game, prep, cards, tam } = await table();
    game.set(`${GM}.Item.${TEMPLE}`, { face: FACE });
    await prep("addEpisode", { episode: 2, ending: 0 });
    game.world.remove(SUKI);
    await prep("hideFaction", { faction: TEMPLE });
    await prep("useCard", { card: cards()[0].id });
    expect(game.now.scene.stage.map(({ npc }) => npc)).toEqual([tam()[0].uuid]);
    expect(game.world.shown(FACE).isHidden).toBe(true);
  });

  test("finds a Belief that has been reworded", async () => {
    const { game, prep, cards } = await table("reflecting");
    game.world.options.inspirationCost = 0;
    await game.inspire(GM, SHIMURA, "Tears are brave");
    await prep("addEpisode", { episode: 2, ending: 0 });
    expect(cards()[0].aims).toEqual([{ actor: SHIMURA, belief: BELIEFS[0] }]);
  });

  test.each([{ episode: 3 }, { episode: 2, ending: 2 }])("is refused if there is no %o", async (fields) => {
    const { game, prep } = await table();
    expect(await game.refusal(() => prep("addEpisode", fields))).toBe("NoSuchEpisode");
  });
});

test("a later episode gives the evening its title when its first card is played, and not before", async () => {
  const { game, prep, cards } = await table();
  const titles = () => game.world.all("JournalEntry").map(({ flags }) => flags["spark-rpg"].title);
  await prep("addEpisode", { episode: 2 });
  expect(titles()).toEqual([]);
  await prep("useCard", { card: cards()[0].id });
  expect(titles()).toEqual(["Two"]);
});

test.each([
  [2, ["Dawn."]],
  [1, []],
])(
  "a later episode that begins in episode %i gives the chronicle the Catalysts %j",
  async (episode, told) => {
    const { game, prep, cards } = await table();
    const catalysts = () =>
      game.world
        .all("JournalEntry")
        .flatMap(({ pages }) => pages)
        .filter(({ name }) => name.endsWith("Catalyst"))
        .map(({ text }) => text.content);
    game.world.edit(GM, { "system.table.episode": episode });
    await prep("addEpisode", { episode: 2, ending: 1 });
    expect(catalysts()).toEqual([]);
    await prep("useCard", { card: cards()[0].id });
    expect(catalysts()).toEqual(told.map((text) => `<p>${text}</p>`));
  },
);

describe("a scene that gets a card's words in another way", () => {
  async function framedWith(...texts: string[]) {
    const { game, prep, cards } = await table();
    await prep("addEpisode", { episode: 1 });
    await game.table("addPlace", { name: "The gate" });
    game.world.edit(SUKI, { "ownership.default": 0 });
    for (const [index, part] of ["platform", "tilt", "question"].entries())
      await game.table("write", { part, text: texts[index] });
    const { scene, places } = game.now;
    const place = places.find(({ id }) => id === scene.place)?.name;
    return { place, stage: scene.stage.map(({ npc }) => npc), isUsed: cards()[0].isUsed };
  }

  test("has its place and those of its cast who aren't hidden, and uses the card up", async () => {
    const scene = await framedWith("Gate pier", "Gate storm", "Our own?");
    expect(scene).toEqual({ place: "The gate", stage: [FACE], isUsed: true });
  });

  test("is the group's own if it takes only one part", async () => {
    const scene = await framedWith("Gate pier", "Our own", "Our own?");
    expect(scene).toEqual({ place: undefined, stage: [], isUsed: false });
  });

  test("uses the card up when it is played from the opening", async () => {
    const { prep, cards } = await table();
    await prep("addEpisode", { episode: 1 });
    await prep("useFirstFrame");
    expect(cards()[0].isUsed).toBe(true);
  });
});

test("an aim at a ready PC finds them when they join under another id, as in a restored campaign", async () => {
  const { game, prep, cards } = await table();
  const belief = game.world.live(SHIMURA).items.find(({ type }) => type === "belief")._id;
  await prep("addCard");
  game.set(GM, { "prep.cards": [{ ...cards()[0], aims: [{ actor: "Actor.InTheOldWorld000", belief }] }] });
  await prep("writeCard", { card: cards()[0].id, part: "title", text: "Ford" });
  expect(cards()[0].aims).toEqual([{ actor: SHIMURA, belief }]);
});
