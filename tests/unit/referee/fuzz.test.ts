import fc from "fast-check";
import { expect, test } from "vitest";
import { isMessage } from "../../../src/referee/protocol";
import { CONFLICT_COMMANDS } from "../../../src/rules/conflict/play";
import { TABLE_COMMANDS } from "../../../src/rules/table/play";
import { PARTS, PHASES } from "../../../src/rules/table/state";
import { BELIEFS, Episode, FACTIONS, PEOPLE } from "../rules/table/support";
import { ANDO, FACE, GISAKU, GM, idOf, SHIMURA, SUKI } from "../support/game";
import { each, fieldsLacking, junk, oneOf, PROTOTYPE_KEYS, sender, small, words } from "./junk";
import { refereeOf } from "./lone-referee";

const someone = oneOf([
  ...PEOPLE,
  ...PEOPLE,
  FACE,
  SUKI,
  `${ANDO}.Item.${BELIEFS[0]}`,
  `Actor.${idOf("Nobody")}`,
]);

/** A sound value for every field of every command. A reader ignores those that it has no use for. */
const FIELDS = {
  ...each("actor target npc", someone),
  ...each("text name wording strength npcName why story", words),
  ...each("faction to", oneOf(FACTIONS)),
  ...each("weakness mutual playing welcome token marked on done roll always enter oneShot", fc.boolean()),
  ...each("steps bonus face influence episode scene index nth", small),
  ...each("picture img", oneOf(["", "a.png", "a.exe"])),
  topic: fc.oneof(words, oneOf(["enjoyed", "wish"])),
  accent: oneOf(["", "#336699", "red"]),
  id: oneOf(["place1", "nowhere"]),
  field: oneOf(["name", "line", "picture", "scene", "playlist"]),
  places: fc.array(fc.record({ name: words, line: words, picture: words }), { maxLength: 2 }),
  ...each("shown isSpoken", fc.boolean()),
  inPlay: oneOf(["won", "foiled"]),
  rolls: fc.array(fc.record({ actor: someone, faces: fc.array(small, { maxLength: 2 }) }), { maxLength: 3 }),
  how: oneOf(["confirmed", "refuted"]),
  kind: oneOf(["line", "veil"]),
  terms: fc.record({ body: words }),
  details: fc.record({ faction: fc.record({ plural: words }) }),
  off: fc.subarray(["body", "heart", "mind"]),
  from: fc.oneof(someone, oneOf(FACTIONS)),
  by: fc.oneof(someone, small),
  belief: oneOf(BELIEFS),
  pay: oneOf(["", "influence", "mind"]),
  attribute: oneOf(["body", "heart", "mind", "spark"]),
  talents: fc.subarray(["Swords", "Military"].map(idOf)),
  strengths: fc.subarray([0, 1]),
  harm: fc.record({ mind: small }),
  ...{ with: oneOf(["influence", "harm"]), part: oneOf(PARTS), phase: oneOf(PHASES) },
  ...{
    scope: oneOf(["broad", "deep"]),
    game: oneOf(["soft", "hard"]),
    owed: oneOf(["heal", "talent", "strength", "level"]),
  },
};
const OPTIONAL = "npc npcName weakness talents strengths face harm influence index nth terms off rolls".split(
  " ",
);
const STAMPS = ["turn", "round", "nth", "closings"];

const TYPES = { conflict: Object.keys(CONFLICT_COMMANDS), table: Object.keys(TABLE_COMMANDS) };

/** A table that owes every kind of choice, with a Conflict that has come this far. */
async function gameAt(phase: string, steps = 0) {
  const game = await Episode.in("reflecting");
  game.world.options.inspirationCost = 1;
  for (const actor of [SHIMURA, GISAKU])
    game.set(actor, { marked: true, "attributes.heart.harm": 1, "attributes.spark.harm": 1 });
  await game.inspire(GM, ANDO);
  await game.table("evolve", { belief: BELIEFS[0], wording: "New" });
  await game.close();
  if (phase === "advancing") await game.table("goTo", { phase: "reflecting" });
  await game.table("goTo", { phase });
  const conflict = [
    () => game.open(),
    () => game.between({ [SHIMURA]: null, [GISAKU]: 2 }),
    () => game.roll({ [SHIMURA]: 1 }),
    () => game.conflict("endBidding"),
    () => game.conflict("pay", GISAKU, { harm: { body: 1 } }),
  ];
  for (const step of conflict.slice(0, steps)) await step();
  return game;
}

test("every field of every command is given a value", () => {
  expect(fieldsLacking(CONFLICT_COMMANDS, FIELDS)).toEqual([]);
  expect(fieldsLacking(TABLE_COMMANDS, FIELDS)).toEqual([]);
});

test("any JSON at all is refused or ignored, and nothing is written", async () => {
  const game = await gameAt("closing", 3);
  const before = JSON.stringify([...game.world.documents]);
  const { ask, errors } = refereeOf(game);
  const address = fc.oneof(
    {
      weight: 4,
      arbitrary: oneOf([
        ["conflict", game.card],
        ["table", GM],
      ]),
    },
    {
      weight: 1,
      arbitrary: fc.tuple(fc.oneof(junk, oneOf(["table"])), fc.oneof(junk, someone, oneOf([game.card]))),
    },
  );
  const command = fc.oneof(
    junk,
    junk.map((type) => ({ type })),
    fc.dictionary(oneOf(["type", ...Object.keys(FIELDS)]), junk),
  );
  const property = fc.asyncProperty(address, command, sender, async ([desk, target], sent, by) => {
    expect(isMessage(sent)).toBe(false);
    expect(await ask(desk, target, sent, by)).not.toBeNull();
    expect(errors).toEqual([]);
  });
  await fc.assert(property, { seed: 4, numRuns: 2000 });
  expect(JSON.stringify([...game.world.documents])).toBe(before);
  expect({}.polluted).toBeUndefined();
});

test.each(["conflict", "table"])(
  "a %s command with odd fields is applied whole, or refused with no write",
  async (desk) => {
    const types = TYPES[desk];
    const step = fc.record({
      type: oneOf(types),
      fields: fc.record(FIELDS),
      omitted: fc.oneof(fc.constant(OPTIONAL), fc.subarray(OPTIONAL)),
      spoilt: fc.array(fc.tuple(oneOf([...Object.keys(FIELDS), ...STAMPS, ...PROTOTYPE_KEYS]), junk), {
        maxLength: 4,
      }),
      by: sender,
    });
    const outcomes = new Set<string | null>();
    const run = fc.array(step, { minLength: 50, maxLength: 50 });
    const property = fc.asyncProperty(
      oneOf(PHASES),
      oneOf([1, 2, 3, 4, 5]),
      run,
      async (phase, steps, commands) => {
        const game = await gameAt(phase, desk === "conflict" ? steps : 0);
        const { ask, errors } = refereeOf(game);
        for (const { type, fields, omitted, spoilt, by } of commands) {
          const owed = game.now.owed.find(({ kind }) => kind === fields.owed)?.id ?? "none";
          const sound = Object.entries({ ...fields, type, owed }).filter(([key]) => !omitted.includes(key));
          const writes = game.world.writes;
          const refusal = await ask(desk, game.card || GM, Object.fromEntries([...sound, ...spoilt]), by);
          outcomes.add(refusal);
          // The data models check each write, and would have thrown.
          expect(errors).toEqual([]);
          if (refusal) expect(game.world.writes).toBe(writes);
          expect(game.world.unsettled()).toEqual([]);
        }
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 60 });
    expect([...outcomes]).toEqual(
      expect.arrayContaining([null, "Malformed", "TooLong", "TooDeep", "TooLarge", "NotYours"]),
    );
    expect(outcomes.size).toBeGreaterThan(20);
    expect({}.polluted).toBeUndefined();
  },
);
