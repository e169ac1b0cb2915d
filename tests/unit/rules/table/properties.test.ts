import fc from "fast-check";
import { expect, test } from "vitest";
import { nextToAdvance } from "../../../../src/rules/table/advancing";
import { cardIsDue } from "../../../../src/rules/table/agendas";
import { nextToPick, nextToWrite, openParts } from "../../../../src/rules/table/framing";
import { PARTS, PHASES } from "../../../../src/rules/table/state";
import { ATTRIBUTES } from "../../../../src/rules/person";
import { GM, SUKI } from "../../support/game";
import { BELIEFS, Episode, FACTIONS, PCS, PEOPLE } from "./support";

const oneOf = <T>(values: readonly T[]) => fc.constantFrom(...values);

test("Influence gained equals tokens taken plus Refreshes, and an undo gives it all back", async () => {
  const claim = fc.record({
    actor: oneOf(PEOPLE),
    belief: oneOf(BELIEFS),
    objected: fc.nat(5).map((n) => n === 5),
  });
  const scene = fc.record({
    absent: fc.subarray(PCS),
    claims: fc.array(claim, { maxLength: 12, size: "max" }),
    undo: fc.boolean(),
  });
  let refreshes = 0;

  const property = fc.asyncProperty(fc.array(scene, { minLength: 3, maxLength: 6 }), async (scenes) => {
    const game = await Episode.in("closing");
    const tokens = new Map(PEOPLE.map((actor) => [actor, new Set(BELIEFS)]));
    const books = () => [game.influence, PEOPLE.map((actor) => game.tokens(actor))];
    for (const { absent, claims, undo } of scenes) {
      await game.table("goTo", { phase: "closing" });
      for (const actor of PCS) await game.table(absent.includes(actor) ? "unseat" : "seat", { actor });
      for (const { objected, ...claimed } of claims) {
        if (!(await game.refused("claim", claimed)) && objected)
          await game.table("object", { ...claimed, by: GM });
      }

      const before = books();
      const expected = [...game.influence];
      for (const [index, actor] of PEOPLE.entries()) {
        for (const belief of absent.includes(actor) ? [] : BELIEFS) {
          const made = claims.filter((each) => each.actor === actor && each.belief === belief);
          if (made.length > 0 && !made.some(({ objected }) => objected) && tokens.get(actor).delete(belief))
            expected[index]++;
        }
        if (tokens.get(actor).size > 0) continue;
        refreshes++;
        tokens.set(actor, new Set(BELIEFS));
        for (const [place, other] of PEOPLE.entries())
          if (other !== actor && !absent.includes(other)) expected[place]++;
      }
      await game.table("endScene");
      if (undo) {
        await game.table("undoClosing");
        expect(books()).toEqual(before);
        await game.table("endScene");
      }
      expect(books()).toEqual([expected, PEOPLE.map((actor) => tokens.get(actor).size)]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 64 });
  expect(refreshes).toBeGreaterThan(50);
});

/** Takes only the step that the Table offers, until the next episode begins. Any refusal is a dead end. */
async function playOut(game: Episode) {
  const { episode, closings } = game.now;
  for (let steps = 0; game.now.episode === episode; steps++) {
    expect(steps).toBeLessThan(30);
    const { situation, now } = game;
    if (now.phase === "advancing" && cardIsDue(situation)) {
      const next = nextToAdvance(situation);
      if (next) await game.table("passAdvancing", { actor: next.actor });
      else if (await game.refused("rollAdvancing")) await game.table("settleAgendas");
    } else if (now.phase === "setup" || now.phase === "advancing")
      await game.table("goTo", { phase: "framing" });
    else if (now.phase === "framing") {
      if (now.closings > closings) await game.table("goTo", { phase: "reflecting" });
      else if (now.scene.order.length === 0) await game.table("rollFraming");
      else if (openParts(situation).length > 0)
        await game.table("pick", { actor: nextToPick(situation).actor, part: openParts(situation)[0] });
      else await game.table("write", { part: nextToWrite(situation) ?? "question", text: "Words" });
    } else {
      await game.table(
        { collaborating: "moveOn", closing: "endScene", reflecting: "nextEpisode" }[now.phase],
      );
    }
  }
}

const SUITED = {
  advancing: "rollAdvancing block claimAgenda tie passAdvancing rollAdvancing writeAgenda settleAgendas",
  framing: "rollFraming pick pick passFraming write playNpc rollFraming restart",
  collaborating: "moveOn write playNpc",
  closing: "claim claim claim object allow unclaim chooseHeal endScene",
  reflecting: "inspire inspire accept accept decline evolve nextEpisode",
  setup: "goTo",
};
const ANY_TIME = "seat unseat remove goTo undoClosing replace heal gainLevel waive setMark renumber".split(
  " ",
);
const MISHAPS = [
  (game, { pc }) => game.world.remove(pc),
  (game, { faction }) => game.world.remove(`${GM}.Item.${faction}`),
  (game, { actor, belief }) => game.world.live(actor) && game.world.remove(`${actor}.Item.${belief}`),
  (game, { pc }) => game.world.live(pc) && game.set(pc, { retired: true }),
  (game, { actor, attribute }) =>
    game.world.live(actor) && game.set(actor, { attributes: { [attribute]: { level: 1, harm: 1 } } }),
];

test("no state is a dead end, whoever is absent and whatever is deleted", async () => {
  const step = fc.record({
    kind: fc.noBias(fc.nat(9)),
    index: fc.noBias(fc.nat(439)),
    ...{ actor: oneOf(PEOPLE), other: oneOf(PEOPLE), pc: oneOf(PCS), belief: oneOf(BELIEFS) },
    ...{
      faction: oneOf(FACTIONS),
      to: oneOf(FACTIONS),
      part: oneOf(PARTS),
      phase: oneOf(PHASES),
      attribute: oneOf(ATTRIBUTES),
    },
  });
  const accepted = new Set<string>();
  const steps = fc.array(step, { minLength: 5, maxLength: 45, size: "max" });
  const property = fc.asyncProperty(oneOf(PHASES), steps, async (phase, run) => {
    const game = await Episode.in(phase);
    game.world.options.inspirationCost = 1;
    for (const { kind, index, other, ...fields } of run) {
      if (kind === 0) {
        MISHAPS[index % MISHAPS.length](game, fields);
        continue;
      }
      const types = kind < 3 ? ANY_TIME : SUITED[game.now.phase].split(" ");
      const type = types[index % types.length];
      const offer = type === "accept" && game.now.offers[0];
      const command = {
        ...fields,
        actor:
          offer?.target ??
          (kind > 3 ? (nextToAdvance(game.situation) ?? nextToPick(game.situation))?.actor : null) ??
          fields.actor,
        from: type === "tie" ? fields.faction : (offer?.actor ?? other),
        ...{
          target: other,
          by: other,
          npc: SUKI,
          owed: game.now.owed[0]?.id ?? "none",
          episode: 1 + (index % 3),
        },
        ...{ text: "Words", name: "Kei", wording: `Belief ${index}`, playing: true, marked: true },
      };
      if (!(await game.refused(type, command))) accepted.add(type);
    }
    await playOut(game);
    await playOut(game);
    expect(game.now.phase).toBe("advancing");
  });
  await fc.assert(property, { seed: 3, numRuns: 120 });
  expect(accepted.size).toBeGreaterThan(25);
});

test("the Setting doesn't grow with the episodes", async () => {
  const game = await Episode.in("framing");
  game.world.options.inspirationCost = 0;
  const sizes = [];
  for (let episode = 1; episode <= 60; episode++) {
    const [from, to] = [PCS[episode % 3], PCS[(episode + 1) % 3]];
    await game.table("goTo", { phase: "closing" });
    for (const actor of PEOPLE) await game.table("claim", { actor, belief: BELIEFS[episode % 3] });
    await game.table("endScene");
    await game.table("goTo", { phase: "reflecting" });
    await game.inspire(from, to);
    for (const { id } of game.now.owed)
      await game.table("gainTalent", { owed: id, name: `Talent ${id}`, scope: "deep" });
    await game.table("nextEpisode");
    await game.table("settleAgendas");
    for (const faction of FACTIONS) await game.table("writeAgenda", { faction, text: "A plan" });
    await game.table("tie", { from: FACTIONS[episode % 3], to: FACTIONS[(episode + 1) % 3], text: "Rivals" });
    sizes.push(JSON.stringify(game.world.live(GM)).length);
  }
  expect(game.records).toHaveLength(180);
  // Only the digits of its counters may grow.
  expect(sizes[59] - sizes[20]).toBeLessThanOrEqual(4);
});
