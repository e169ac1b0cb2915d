import fc from "fast-check";
import { expect, test } from "vitest";
import { mapDesk } from "../../../src/referee/map/desk";
import { setupDesk } from "../../../src/referee/setup/desk";
import { MAP_COMMANDS } from "../../../src/rules/map/play";
import { CASTING_COMMANDS } from "../../../src/rules/setup/play";
import { FACTION_FIELDS } from "../../../src/rules/setup/factions";
import { LISTS } from "../../../src/rules/setup/lines";
import { blankWorksheet, worksheetFrom } from "../../../src/rules/setup/start";
import { OPENING_PAGES } from "../../../src/rules/setup/state";
import { HEADINGS, WORKSHEET_COMMANDS } from "../../../src/rules/setup/worksheet";
import { ATTRIBUTES, SCOPES } from "../../../src/rules/person";
import { Episode, FACTIONS, PCS } from "../rules/table/support";
import { DESKS, GM, SUKI } from "../support/game";
import { source } from "../support/source";
import { each, fieldsLacking, junk, oneOf, PROTOTYPE_KEYS, sender, small, words } from "./junk";
import { refereeOf } from "./lone-referee";

const readySetting = { ...source, readyPcs: [] };
DESKS.map = mapDesk;
DESKS.setup = setupDesk({
  readySetting: async () => readySetting,
  nameOf: (user) => user,
  isPlayed: () => true,
  isInOneRoom: () => false,
});

const chairs = ["gm", "brian"].map((user) => ({ user, name: user }));
const WORKSHEETS = [blankWorksheet(2, chairs), worksheetFrom("published", source, 2, chairs)];

const node = oneOf([...FACTIONS, ...PCS, SUKI, "nobody"]);
const place = fc.record({ id: node, x: fc.integer({ min: -99, max: 99 }), y: small });
const FIELDS = {
  img: oneOf(["", "a.png", "a.exe"]),
  ...each("chosen mutual", fc.boolean()),
  ...each("players step", small),
  ...{ text: words, place, around: fc.array(place, { maxLength: 3 }) },
  ...{ actor: oneOf(PCS), faction: oneOf(FACTIONS), list: oneOf(LISTS) },
  ...{ rank: oneOf(["strong", "weak"]), attribute: oneOf(ATTRIBUTES) },
  ...each("name pronouns concept prelude", words),
  levels: fc.constant({ body: 1, heart: 2, mind: 2, spark: 2 }),
  beliefs: fc.array(words, { minLength: 2, maxLength: 3 }),
  talents: fc.array(fc.record({ name: words, scope: oneOf(SCOPES), description: words }), { maxLength: 3 }),
  history: fc.array(fc.record(each("question answer about aboutName", words)), { maxLength: 2 }),
  page: oneOf(OPENING_PAGES),
  field: oneOf([...HEADINGS, ...FACTION_FIELDS]),
  // Each is a place among the ids that there are by then.
  ...each("id from to", fc.nat()),
};
const TYPES = {
  map: Object.keys(MAP_COMMANDS),
  setup: Object.keys({ ...WORKSHEET_COMMANDS, ...CASTING_COMMANDS }),
};

function idsFor(desk: string, type: string, game: Episode): string[] {
  if (desk === "map") return [...FACTIONS, ...PCS, SUKI];
  const { setup } = game.sheet(GM);
  const lists = /Faction|tie/.test(type) ? ["factions"] : LISTS;
  return ["nobody", ...lists.flatMap((list) => setup[list].map(({ id }) => id))];
}

test("every field of every command is given a value", () => {
  for (const commands of [MAP_COMMANDS, WORKSHEET_COMMANDS, CASTING_COMMANDS])
    expect(fieldsLacking(commands, FIELDS)).toEqual([]);
});

test.each(["map", "setup"])(
  "a %s command with odd fields is applied whole, or refused with no write",
  async (desk) => {
    const step = fc.record({
      type: oneOf(TYPES[desk]),
      fields: fc.record(FIELDS),
      spoilt: fc.array(fc.tuple(oneOf([...Object.keys(FIELDS), ...PROTOTYPE_KEYS]), junk), { maxLength: 2 }),
      by: sender,
    });
    const outcomes = new Set<string | null>();
    const run = fc.array(step, { minLength: 80, maxLength: 80 });
    const stage = oneOf(["worksheet", "worksheet", "characters"]);
    const property = fc.asyncProperty(oneOf(WORKSHEETS), stage, run, async (worksheet, stage, commands) => {
      const game = await Episode.in("setup");
      game.world.edit(GM, { "system.setup": { ...worksheet, stage } });
      const { ask, errors } = refereeOf(game);
      for (const { type, fields, spoilt, by } of commands) {
        const ids = idsFor(desk, type, game);
        const [id, from, to] = [fields.id, fields.from, fields.to].map((at) => ids[at % ids.length]);
        const sound = { ...fields, type, id, to, from: type === "addLine" ? [from, to] : from };
        const writes = game.world.writes;
        const refusal = await ask(desk, GM, Object.fromEntries([...Object.entries(sound), ...spoilt]), by);
        outcomes.add(refusal);
        // The data models check each write, and would have thrown.
        expect(errors).toEqual([]);
        if (refusal) expect(game.world.writes).toBe(writes);
        expect(game.world.unsettled()).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 30 });
    expect([...outcomes]).toEqual(expect.arrayContaining([null, "Malformed", "TooDeep", "Gone"]));
    expect({}.polluted).toBeUndefined();
  },
);
