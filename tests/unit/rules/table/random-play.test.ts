import fc from "fast-check";
import { expect, test } from "vitest";
import { harmOf } from "../../../../src/rules/person";
import { tieBetween } from "../../../../src/rules/table/agendas";
import { findClaim } from "../../../../src/rules/table/claims";
import { presentPeople, sharesClosing } from "../../../../src/rules/table/people";
import { PARTS } from "../../../../src/rules/table/state";
import { fieldsOf, happenBeside, isBeside, OFF, startWalk, typeOf, walks } from "./random-play";
import { PEOPLE, type Episode } from "./support";

const WRITES = {
  ...{ write: ["text"], answer: ["text"], writeAgenda: ["text"], tie: ["text", "why"], block: ["why"] },
  ...{ explain: ["why"], inspire: ["story"], accept: ["wording", "story"], evolve: ["wording"] },
};

/** The texts that a command names, and so may replace or remove. */
function aimedAt({ table, ...rest }, type: string, fields): (string | undefined)[] {
  const pick = table.advancing.picks.find(({ actor }) => actor === fields.actor);
  const tie = tieBetween({ table, ...rest } as never, fields);
  const aims = {
    write: [table.scene[fields.part].text],
    answer: [table.scene.answer.text],
    writeAgenda: [table.agenda.lines.find(({ faction }) => faction === fields.faction).text],
    tie: [tie?.text, tie?.why],
    explain: [pick?.why],
    unpick: [pick?.text, pick?.why],
    inspire: [table.offers.find(({ actor }) => actor === fields.actor)?.story],
    decline: [table.offers.find(({ actor }) => actor === fields.from)?.story],
  };
  return aims[type] ?? [];
}

const scenesOf = (game: Episode) => game.records.filter(({ kind }) => kind === "scene");

/** All that is in play or in the record. The chat is neither, nor is what is kept for an undo. */
const kept = (game: Episode) => JSON.stringify([{ ...game.now, lastClosing: null }, game.records]);

function claimCount(game: Episode): number {
  const { scene, reopened } = game.now;
  const scenes = [scene, reopened?.next, ...scenesOf(game)];
  return scenes.flatMap((each) => [...(each?.claims ?? []), ...(each?.unpaid ?? [])]).length;
}

/** Each person's Harm, less the healing that they are owed. */
function wounds({ table, setting, pcs }): Map<string, number> {
  const owed = (actor) => table.owed.filter((each) => each.kind === "heal" && each.actor === actor).length;
  return new Map([setting, ...pcs].map((person) => [person.actor, harmOf(person) - owed(person.actor)]));
}

function expectOneHealEach(before, after, type: string) {
  if (type === "undoClosing" || type === "replace") return;
  const closed = after.table.closings > before.table.closings;
  for (const [actor, harm] of wounds(before)) {
    const healed = closed && sharesClosing(before, actor) ? 1 : 0;
    expect(wounds(after).get(actor)).toBe(Math.max(0, harm - healed));
  }
}

function expectRulesToHold(game: Episode, before, type: string) {
  const { situation } = game;
  const { advancing, scene, closings } = situation.table;
  const here = presentPeople(situation).map(({ actor }) => actor);
  const pickers = advancing.picks.map(({ actor }) => actor);
  expect(new Set(pickers).size).toBe(pickers.length);
  if (scene.order.length > 0) expect(scene.order.map(({ actor }) => actor).sort()).toEqual(here.sort());
  expect(scenesOf(game)).toHaveLength(closings);

  const isNewEpisode = type !== "renumber" && situation.table.episode > before.table.episode;
  if (isNewEpisode) expect(before.conflictOpen).toBe(false);
  const { scene: left, reopened } = before.table;
  const isEmpty = !reopened && [...PARTS, "answer"].every((part) => !left[part].text);
  const wasPlayed =
    [...left.claims, ...left.heals].length > 0 || left.conflicts.some(({ inScene }) => inScene);
  if (isNewEpisode && isEmpty && !wasPlayed) expect(closings).toBe(before.table.closings);
}

test.each(OFF)(
  "with %j off, no walk loses a text, a claim, a heal or a Conflict, or breaks a rule",
  async (off) => {
    const accepted = new Set<string>();
    const property = fc.asyncProperty(walks, async ([phase, steps]) => {
      const game = await startWalk(phase, off);
      const offTracks = () =>
        JSON.stringify(PEOPLE.map((actor) => off.map((key) => game.sheet(actor).attributes[key])));
      const words = new Set<string>();
      for (const [at, step] of steps.entries()) {
        const [type, word] = [typeOf(game, step), `word ${at}.`];
        if (isBeside(type)) {
          if (await happenBeside(game, type, step, word)) words.add(word);
          continue;
        }
        const fields = fieldsOf(game, type, step, word);
        const before = { ...game.situation, table: structuredClone(game.situation.table) };
        const [claims, tracks, people] = [
          claimCount(game),
          offTracks(),
          structuredClone([before.setting, before.pcs]),
        ];
        if (await game.refused(type, fields)) continue;
        accepted.add(type);
        Object.assign(before, { setting: people[0], pcs: people[1] });

        for (const text of aimedAt(before, type, fields)) words.delete(text);
        for (const field of WRITES[type] ?? []) words.add(fields[field]);
        const all = kept(game);
        expect([...words].filter((text) => !all.includes(text))).toEqual([]);

        const had = Number(findClaim(before, fields) !== undefined);
        expect(claimCount(game) - claims).toBe({ claim: 1 - had, unclaim: 0 - had }[type] ?? 0);
        expectOneHealEach(before, game.situation, type);
        expectRulesToHold(game, before, type);
        expect(offTracks()).toBe(tracks);
      }
    });
    await fc.assert(property, {
      seed: 13 + off.length,
      numRuns: 40,
      endOnFailure: true,
    });
    expect(accepted.size).toBeGreaterThan(22);
  },
);
