import fc from "fast-check";
import { expect, test } from "vitest";
import { prepDesk } from "../../../src/referee/prep/desk";
import { linesOf } from "../../../src/rules/chronicle/lines";
import { CHRONICLE_COMMANDS } from "../../../src/rules/chronicle/play";
import { PREP_COMMANDS } from "../../../src/rules/prep/play";
import { PARTS } from "../../../src/rules/table/state";
import { BELIEFS, Episode, FACTIONS } from "../rules/table/support";
import { chronicleDeskFor, flagsOf, pagesIn } from "../support/chronicle";
import { ANDO, DESKS, FACE, GISAKU, GM, SHIMURA, SUKI } from "../support/game";
import { source } from "../support/source";
import { each, fieldsLacking, junk, oneOf, PROTOTYPE_KEYS, sender, small, words } from "./junk";
import { refereeOf } from "./lone-referee";

const ending = { title: "Up", catalyst: "", focus: { faction: FACTIONS[0], text: "Climb" }, agendas: [] };
const episodes = [1, 2, 3].map((number) => ({
  number,
  endings: [ending, ending, ending],
  npcs: [],
  frames: [],
}));

let game: Episode;
DESKS.prep = prepDesk(async () => ({ ...source, episodes }));
DESKS.chronicle = chronicleDeskFor(() => game.world);

const COMMANDS = { prep: PREP_COMMANDS, chronicle: CHRONICLE_COMMANDS };
const FIELDS = {
  ...each("text name strength mandate faceName firstStrength secondStrength weakness agenda", words),
  ...each("fact title question note", words),
  ...each("faction from to", oneOf(FACTIONS)),
  ...each("hidden mutual isSecret isOn", fc.boolean()),
  actor: oneOf([FACE, SUKI, ANDO]),
  about: oneOf([FACE, SUKI, ...FACTIONS]),
  belief: oneOf(BELIEFS),
  part: oneOf(PARTS),
  key: oneOf(source.factions.map(({ name }) => name)),
  message: oneOf(["Run", "whisper"]),
  ...each("episode ending", small),
  season: oneOf([1, 1, 2]),
  aims: fc.array(fc.record({ actor: fc.constant(ANDO), belief: oneOf(BELIEFS) }), { maxLength: 2 }),
  cast: fc.subarray([FACE, SUKI]),
  // Each is a place among those that there are by then.
  ...each("card page lines", fc.nat()),
};

/** A second episode, after one with every kind of record. The GM has a card for its scene, and drafts of Agendas. */
async function played() {
  game = await Episode.in("collaborating");
  game.world.options.inspirationCost = 1;
  await game.open();
  await game.between({ [SHIMURA]: 4, [GISAKU]: 1 });
  await game.conflict("pass", GISAKU);
  await game.conflict("pay", SHIMURA, { influence: 1 });
  await game.close();
  await game.table("writeAgenda", { faction: FACTIONS[0], text: "Take the pass" });
  await game.table("goTo", { phase: "reflecting" });
  await game.inspire(GM, ANDO);
  await game.table("nextEpisode");
  await game.table("settleAgendas");
  await game.table("goTo", { phase: "framing" });
  await game.send("prep", GM, { type: "addCard" });
  for (const faction of FACTIONS) await game.send("prep", GM, { type: "draftAgenda", faction, text: "Wait" });
}

function soundCommand(type: string, fields) {
  const at = <T>(list: T[], place: number) => list[place % list.length];
  const page = at(pagesIn(game.world), fields.page);
  const { record, quotations } = flagsOf(page);
  const { path } = at(linesOf(record ?? quotations), fields.lines);
  const card = at(game.sheet(GM).prep.cards, fields.card)?.id ?? "none";
  return { ...fields, type, card, page: page.uuid, lines: [{ path, text: fields.text }] };
}

test.each(["prep", "chronicle"])(
  "a %s command with odd fields is applied whole, or refused with no write",
  async (desk) => {
    const step = fc.record({
      type: oneOf(Object.keys(COMMANDS[desk])),
      fields: fc.record(FIELDS),
      spoilt: fc.array(fc.tuple(oneOf([...Object.keys(FIELDS), ...PROTOTYPE_KEYS]), junk), { maxLength: 2 }),
      by: fc.oneof(sender, fc.constant("gm")),
    });
    const applied = new Set<string>();
    const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (commands) => {
      await played();
      const { ask, errors } = refereeOf(game);
      for (const { type, fields, spoilt, by } of commands) {
        const command = Object.fromEntries([...Object.entries(soundCommand(type, fields)), ...spoilt]);
        const writes = game.world.writes;
        const refusal = await ask(desk, GM, command, by);
        // The data models check each write, and would have thrown.
        expect(errors).toEqual([]);
        if (refusal) expect(game.world.writes).toBe(writes);
        else applied.add(type);
        expect(game.world.unsettled()).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 15 });
    expect(fieldsLacking(COMMANDS[desk], FIELDS)).toEqual([]);
    expect([...applied].sort()).toEqual(Object.keys(COMMANDS[desk]).sort());
    expect({}.polluted).toBeUndefined();
  },
);
