import { describe, expect, test, vi } from "vitest";
import { migrate } from "../../../src/data/migrations";
import { characterOf } from "../../../src/referee/setup/casting";
import { characterGaps } from "../../../src/rules/setup/character";
import { gmLevel } from "../../../src/rules/setup/lay";
import { newSetup } from "../../../src/rules/setup/state";
import { attributesOn } from "../../../src/rules/person";
import { GRAMMARS } from "../../../src/rules/grammar";
import { changedTerms, publishedTerms } from "../../../src/rules/terms";
import { inTerms } from "../../../src/rules/wording";
import { ANDO, GISAKU, GM, SHIMURA } from "../support/game";
import { BELIEFS, Episode, PCS } from "./table/support";

const TWO = ["heart", "mind"];
const names = ({ now }: Episode) => Object.values(now.terms.words).map(({ name }) => name);

describe("O5: renaming", () => {
  test("keeps what it leaves out, and a published name restores a term", async () => {
    const game = await Episode.in("framing");
    await game.table("setTerms", { terms: { body: " Smoke ", faction: "Cult" }, off: TWO });
    await game.table("setTerms", { terms: { influence: "Luck", faction: "Faction" } });
    expect([names(game), game.now.terms.off]).toEqual([["Smoke", "", "", "", "Luck", "", ""], TWO]);
  });

  test("forgets the grammar of the name before", async () => {
    const game = await Episode.in("framing");
    await game.table("setTerms", {
      terms: { face: "Hero" },
      details: { face: { plural: "Heroes", icon: "sun" } },
    });
    await game.table("setTerms", { terms: { face: "Envoy" } });
    expect(game.now.terms.words.face).toMatchObject({ plural: "Envoys", onset: "vowel", icon: "sun" });
  });

  test("stores the grammar that it isn't given, in the GM's language", async () => {
    const game = await Episode.in("framing");
    game.world.language = "fr";
    await game.table("setTerms", { terms: { faction: "Maison noble" } });
    expect(game.now.terms.words.faction).toMatchObject({ plural: "Maisons nobles", gender: "feminine" });
  });

  test("in a world of format 2 gets the grammar that was guessed there, and keeps the GM's own", () => {
    vi.stubGlobal("game", { i18n: { lang: "fr" } });
    const details = { face: { plural: "Héros", onset: "vowel" } };
    const terms = changedTerms(publishedTerms(), { terms: { faction: "Tribunal", face: "Héros" }, details });
    const system = { format: 2, table: { terms } };
    migrate("setting", system);
    vi.unstubAllGlobals();
    expect(system.table.terms.words).toMatchObject({
      faction: { plural: "Tribunaux", gender: "masculine", onset: "consonant" },
      face: details.face,
      body: { plural: "", gender: "", onset: "" },
    });
  });

  test.each([{}, { words: null }, { words: { body: null, face: { name: 7 } } }, "terms"])(
    "in a world of format 2 leaves the damaged terms %j to the repair",
    (terms) => {
      const system = { format: 2, table: { terms: structuredClone(terms) } };
      migrate("setting", system);
      expect(system).toEqual({ format: 3, table: { terms } });
    },
  );

  test("with no plural stored reads as its name", () => {
    const { words } = changedTerms(publishedTerms(), { terms: { faction: "Clan" } });
    expect(inTerms(GRAMMARS.en, words)("All Factions")).toBe("All Clan");
  });

  test.each([
    [{ terms: { body: "🔥".repeat(30) } }, null],
    [{ terms: { body: "x".repeat(31) } }, "TooLong"],
    [{ terms: { body: " \u200b" } }, "Blank"],
    [{ terms: { body: "{name}" } }, "Braces"],
    [{ terms: { body: "Luck", influence: "LU\u200bCK" } }, "Twice"],
    [{ terms: { body: "mind" } }, "Twice"],
    [{ terms: { body: "Esprit" } }, "Twice"],
    [{ terms: { harm: "Stress" } }, "Malformed"],
    [{ off: ["spark"] }, "SparkStays"],
    [{ off: ["body", "heart", "mind"] }, "TooFew"],
  ])("%j is answered with %s", async (change, answer) => {
    const game = await Episode.in("framing");
    expect(await game.refused("setTerms", change)).toBe(answer);
  });

  test("is the GM's", async () => {
    const game = await Episode.in("framing");
    expect(await game.refused("setTerms", { off: TWO }, "dave")).toBe("GMOnly");
  });
});

describe("O5: an Attribute that is off", () => {
  test("can't be rolled or harmed", async () => {
    const game = await Episode.in("collaborating");
    await game.table("setTerms", { off: ["heart"] });
    await game.open();
    const refused = (type, fields) => game.refusal(() => game.conflict(type, GISAKU, fields));
    expect(await refused("declare", { text: "I plead", attribute: "heart" })).toBe("Off");
    await game.between({ [GISAKU]: 4, [ANDO]: 3 });
    expect(await refused("boost", { with: "harm", attribute: "heart" })).toBe("Off");
    await game.conflict("endBidding");
    expect(await refused("pay", { influence: 0, harm: { heart: 1 } })).toBe("Off");
  });

  test("isn't healed, and is as it was when it comes back", async () => {
    const game = await Episode.in("closing");
    game.set(GISAKU, { "attributes.body.harm": 1, "attributes.heart.harm": 1 });
    await game.table("setTerms", { off: ["body"] });
    expect(await game.refused("chooseHeal", { actor: GISAKU, attribute: "body" })).toBe("Off");
    await game.table("endScene");
    await game.table("setTerms", { off: [] });
    expect([game.harm(GISAKU), game.now.owed]).toEqual([[1, 0, 0, 0], []]);
  });

  test("isn't raised, and someone whose others are d20s is owed no level", async () => {
    const game = await Episode.in("reflecting");
    await game.table("setTerms", { off: TWO });
    game.set(ANDO, { "attributes.body.level": 6, "attributes.spark.level": 6 });
    for (const actor of PCS) await game.table("setMark", { actor, marked: true });
    await game.table("evolve", { belief: BELIEFS[0], wording: "All changes" });
    expect(game.now.owed.map(({ actor }) => actor)).toEqual([GM, SHIMURA, GISAKU]);
    expect(await game.refused("gainLevel", { owed: game.owed(GM, "level"), attribute: "mind" })).toBe("Off");
  });

  test("doesn't count for a replacement's levels", async () => {
    const game = await Episode.in("framing");
    await game.table("setTerms", { off: TWO });
    game.set(SHIMURA, { retired: true });
    await game.table("replace", { actor: SHIMURA, name: "Kei" });
    const heir = game.world.live(game.now.roster[0].actor);
    expect([TWO, []].map((off) => characterOf(heir, off).budget.levels)).toEqual([5, 8]);
  });
});

describe("O5: a switch is refused", () => {
  test("while a Conflict is open, though a renaming isn't", async () => {
    const game = await Episode.in("collaborating");
    await game.open();
    expect(await game.refused("setTerms", { off: ["body"] })).toBe("ConflictOpen");
    expect(await game.refused("setTerms", { terms: { body: "Smoke" }, off: [] })).toBeNull();
  });

  test("while a choice may use that Attribute", async () => {
    const game = await Episode.in("closing");
    game.set(ANDO, { "attributes.heart.harm": 1, "attributes.mind.harm": 1 });
    await game.table("endScene");
    expect(await game.refused("setTerms", { off: ["mind"] })).toBe("ChoiceOpen");
    expect(await game.refused("setTerms", { off: ["body"] })).toBeNull();
  });
});

test.each([
  [[], 7, [2, 3, 3, 4]],
  [["mind"], 5, [2, 3, 4]],
  [TWO, 4, [3, 4]],
])("O5: with %j off, a PC adds %i levels and the GM ranks %j", async (off, levels, ranks) => {
  const { world } = await Episode.in("setup");
  world.put("Actor", { _id: "Blank00000000000", name: "Kei", type: "pc" });
  const pc = characterOf(world.live("Actor.Blank00000000000"), off);
  expect(characterGaps(pc, "attributes")).toMatchObject([{ data: { have: 0, need: levels } }]);
  const worksheet = { ...newSetup(), strong: "spark", weak: "body" };
  expect(attributesOn(off).map((attribute) => gmLevel(worksheet, attribute, off))).toEqual(ranks);
});
