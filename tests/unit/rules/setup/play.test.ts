import { beforeEach, describe, expect, test } from "vitest";
import { laidOut } from "../../../../src/rules/setup/lay";
import { quickWorksheet } from "../../../../src/rules/setup/quick";
import { blankWorksheet, worksheetFrom } from "../../../../src/rules/setup/start";
import { blockingGaps, standingTies } from "../../../../src/rules/setup/steps";
import { whoseTurn } from "../../../../src/rules/setup/turns";
import { fillIn } from "../../../../src/rules/setup/worksheet";
import { LIMITS } from "../../../../src/rules/limits";
import { refusalOf } from "../../../../src/rules/refusal";
import { setupDesk } from "../../../../src/referee/setup/desk";
import { ANDO, DESKS, Game, GM, SHIMURA } from "../../support/game";
import { source } from "../../support/source";

const gm = { user: "gm", name: "GM", isGM: true };
const ana = { user: "ana", name: "Ana", isGM: false };
const refused = (attempt: () => unknown) => refusalOf(attempt)?.key.split(".").at(-1);

test.each([1, 2, 3, 4, 5, 6, 7, 8])("a quick start for %i players is legal (S3–S6)", (players) => {
  const levels = { body: 2, heart: 4, mind: 3, spark: 3 };
  const worksheet = quickWorksheet({
    source: { ...source, levels },
    players,
    gm,
    mentions: ["D2"],
  });
  expect(blockingGaps(worksheet)).toEqual([]);
  const { attributes, influence, table } = laidOut(worksheet);
  expect(Object.values(attributes).map(({ level }) => level)).toEqual([2, 4, 3, 3]);
  expect([influence, table.agenda.lines.length]).toEqual([players + 1, Math.max(3, players + 1)]);
  expect(table.agenda.lines.map(({ name }) => name)).toContain("D2");
  expect(new Set(table.ties.map(({ from, to }) => [from, to].sort().join())).size).toBe(table.ties.length);
});

describe("a published setting", () => {
  let worksheet;
  const fill = (command, writer = gm) => (worksheet = fillIn(worksheet, command, writer));
  const idOf = (name: string) => worksheet.factions.find((faction) => faction.name === name).id;
  const choose = (index: number, chosen = true) =>
    fill({ type: "chooseBelief", id: worksheet.beliefs[index].id, chosen });
  const pick = (name: string) => fill({ type: "pickFaction", id: idOf(name), chosen: true }, ana);
  const tie = (from: string, to: string) =>
    fill({ type: "tie", from: idOf(from), to: idOf(to), text: "hates", mutual: false });

  beforeEach(() => {
    worksheet = worksheetFrom("published", source, 2, [gm, ana]);
    for (const index of [0, 1, 2]) choose(index);
  });

  test("keeps three Beliefs and no more", () => {
    expect(refused(() => choose(3))).toBe("ThreeBeliefs");
  });

  test("lets any step be visited, but can't be finished with one unfinished", () => {
    expect(fill({ type: "goTo", step: 6 }).step).toBe(6);
    expect(refused(() => fill({ type: "seal" }))).toBe("Strong");
  });

  test("keeps a pick for each chosen Belief, and offers none for another", () => {
    pick("A1");
    expect(["A2", "D1"].map((name) => refused(() => pick(name)))).toEqual(["CoverBelief", "Gone"]);
  });

  test("gives a pair of Factions one tie", () => {
    ["A1", "B1"].forEach(pick);
    tie("A1", "B1");
    expect(refused(() => tie("B1", "A1"))).toBe("OneTie");
  });

  test("drops a Belief's Factions and their ties with it", () => {
    ["A1", "B1"].forEach(pick);
    tie("A1", "B1");
    choose(1, false);
    expect([standingTies(worksheet), worksheet.factions.filter(({ chosen }) => chosen).length]).toEqual([
      [],
      1,
    ]);
  });

  test("has a tie again when its Faction is picked again", () => {
    ["A1", "B1"].forEach(pick);
    tie("A1", "B1");
    fill({ type: "pickFaction", id: idOf("B1"), chosen: false });
    pick("B1");
    expect(standingTies(worksheet)).toMatchObject([{ text: "hates" }]);
  });
});

describe("a custom setting", () => {
  let worksheet;
  const add = (list, text, writer, from = []) =>
    (worksheet = fillIn(worksheet, { type: "addLine", list, text, from }, writer));

  beforeEach(() => {
    worksheet = blankWorksheet(1, [gm, ana]);
    worksheet.step = 2;
    add("inspirations", "Rain", gm);
  });

  test("is written in turns, and takes no line twice", () => {
    expect(whoseTurn(worksheet)).toBe(1);
    expect(refused(() => add("inspirations", " rain ", ana))).toBe("Repeat");
  });

  test("makes a Fact of two inspirations, which then stay", () => {
    add("inspirations", "Rust", ana);
    const [rain, rust] = worksheet.inspirations.map(({ id }) => id);
    expect(refused(() => add("facts", "Nothing lasts", ana, [rain, rain]))).toBe("TwoInspirations");
    add("facts", "Nothing lasts", ana, [rain, rust]);
    const removal = { type: "removeLine", list: "inspirations", id: rust };
    expect(refused(() => fillIn(worksheet, removal, gm))).toBe("InspirationUsed");
  });

  test("takes no line that shows nothing", () => {
    expect(refused(() => add("media", "\u200b\u200d", ana))).toBe("Blank");
  });

  test("names the limit of a title that is too long", () => {
    const title = { type: "write", field: "title", text: "x".repeat(LIMITS.title + 1) };
    expect(refusalOf(() => fillIn(worksheet, title, gm)).data).toEqual({ max: LIMITS.title });
  });

  test("goes to another step only for the GM", () => {
    expect(refused(() => fillIn(worksheet, { type: "goTo", step: 1 }, ana))).toBe("GMOnly");
  });
});

describe("S7: a player's new PC", () => {
  let game: Game;
  let actor: string;
  const send = (type: string, fields: object, by: string) => game.send("setup", GM, { type, ...fields }, by);
  const refusal = (...command: Parameters<typeof send>) => game.refusal(() => send(...command));

  beforeEach(async () => {
    DESKS.setup = setupDesk({
      readySetting: async () => undefined,
      nameOf: (user) => user,
      isPlayed: () => true,
      isInOneRoom: () => false,
    });
    game = new Game();
    actor = await send("newCharacter", {}, "eve");
  });

  test("is their only one", async () => {
    expect(await refusal("newCharacter", {}, "eve")).toBe("HasCharacter");
  });

  test("can't be one that someone else plays", async () => {
    expect(await refusal("claim", { id: ANDO.slice(6) }, "fay")).toBe("Taken");
  });

  test("must be legal before it is finished", async () => {
    expect(await refusal("finishCharacter", { actor }, "eve")).toBe("Name");
  });

  test("is finished by its player, once, and its history pays 6 at most", async () => {
    const { items, system } = game.world.live(SHIMURA);
    const history = Array.from({ length: 7 }, () => ({ answer: "Yes" }));
    game.world.edit(actor, {
      name: "Eve",
      items,
      system: { concept: "New", attributes: system.attributes, history },
    });
    expect(await refusal("finishCharacter", { actor }, "brian")).toBe("NotYours");
    await send("finishCharacter", { actor }, "eve");
    expect(await refusal("finishCharacter", { actor }, "eve")).toBe("Gone");
    expect(game.sheet(actor).influence).toBe(6);
  });

  test("can be thrown away while it is half made", async () => {
    await send("release", { actor }, "eve");
    expect(game.world.live(actor)).toBeUndefined();
    expect(game.sheet(GM)).toMatchObject({ setup: { creating: [] }, table: { roster: [] } });
  });
});
