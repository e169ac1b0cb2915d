/** A random walk over the Table: commands that suit the moment, the GM's jumps, and what happens beside the Table. */
import fc from "fast-check";
import { ATTRIBUTES } from "../../../../src/rules/person";
import { nextToAdvance } from "../../../../src/rules/table/advancing";
import { nextToPick } from "../../../../src/rules/table/framing";
import { PARTS, PHASES } from "../../../../src/rules/table/state";
import { GM } from "../../support/game";
import { BELIEFS, Episode, FACTIONS, PCS, PEOPLE } from "./support";

const oneOf = <T>(values: readonly T[]) => fc.noBias(fc.constantFrom(...values));

const step = fc.record({
  kind: fc.noBias(fc.nat(9)),
  index: fc.noBias(fc.nat(999)),
  ...{ actor: oneOf(PEOPLE), pc: oneOf(PCS), belief: oneOf(BELIEFS), attribute: oneOf(ATTRIBUTES) },
  ...{ faction: oneOf(FACTIONS), to: oneOf(FACTIONS), part: oneOf(PARTS), phase: oneOf(PHASES.slice(1)) },
});
export const walks = fc.tuple(
  oneOf(PHASES.slice(1)),
  fc.array(step, { minLength: 30, maxLength: 60, size: "max" }),
);
export type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

/** With four, three and two Attributes. */
export const OFF = [[[]], [["heart"]], [["body", "mind"]]];

const SUITED = {
  advancing:
    "rollAdvancing rollAdvancing block claimAgenda tie tie explain unpick restart writeAgenda settleAgendas",
  framing: "rollFraming pick write write write restart undoClosing",
  collaborating: "moveOn write answer undoClosing",
  closing: "claim claim claim object unclaim chooseHeal answer endScene endScene",
  reflecting: "inspire accept accept decline evolve endScene nextEpisode nextEpisode",
};
const ANY_TIME =
  "goTo goTo goTo goTo seat seat unseat undoClosing renumber heal heal gainLevel replace".split(" ");
const BESIDE = "open fight fight clearChat harm harm harm retire".split(" ");

export function typeOf(game: Episode, { kind, index }: Step): string {
  const types = kind < 2 ? BESIDE : kind < 4 ? ANY_TIME : SUITED[game.now.phase].split(" ");
  return types[index % types.length];
}

export const isBeside = (type: string) => BESIDE.includes(type);

/** The fields of any command, for whoever's turn it is. `word` is in each of its texts. */
export function fieldsOf({ situation }: Episode, type: string, step: Step, word: string) {
  const { offers, owed, advancing, scene } = situation.table;
  const offer = offers.find(({ accepted }) => !accepted);
  const turn = situation.table.phase === "advancing" ? nextToAdvance(situation) : nextToPick(situation);
  const claim = ["object", "unclaim"].includes(type) ? scene.claims[0] : undefined;
  const actors = {
    ...{ seat: step.pc, unseat: step.pc, replace: step.pc, claim: step.actor, inspire: step.actor },
    ...{ accept: offer?.target, explain: advancing.picks[0]?.actor, unpick: advancing.picks[0]?.actor },
  };
  return {
    ...step,
    actor: claim?.actor ?? actors[type] ?? turn?.actor ?? step.actor,
    belief: claim?.belief ?? step.belief,
    from: type === "tie" ? step.faction : (offer?.actor ?? GM),
    owed: owed.find(({ kind }) => kind === (type === "heal" ? "heal" : "level"))?.id ?? "none",
    ...{ target: step.pc, by: GM, episode: 1 + (step.index % 3), name: "Kei" },
    ...{ text: word, why: `why ${word}`, story: `story ${word}`, wording: word },
  };
}

/** Settles a Conflict that the GM wins with `word`, if she can still fight one. */
async function fight(game: Episode, { pc }: Step, word: string) {
  await game.open();
  const refusal = await game
    .refusal(async () => {
      const declare = (actor, text) => game.conflict("declare", actor, { text, attribute: "spark" });
      await declare(GM, word);
      await declare(pc, "No");
    })
    .catch(() => "Refused");
  if (refusal) return void (await game.conflict("cancel"));
  await game.roll({ [GM]: 4, [pc]: 1 });
  if (game.state.phase === "boosting") await game.conflict("endBidding");
  if (game.state.phase === "paying") await game.conflict("pay", GM, { influence: 1 });
  return word;
}

/** Resolves with the words of a Conflict that it settled. */
export async function happenBeside(game: Episode, type: string, step: Step, word: string) {
  const { pc, attribute } = step;
  if (type === "fight") return fight(game, step, word);
  if (type === "open") await game.open();
  if (type === "clearChat") game.clearChat();
  if (type === "retire") game.set(pc, { retired: true });
  if (type === "harm")
    game.set(pc, { attributes: { [attribute]: { harm: 1 }, spark: { level: 3, harm: 1 } } });
}

export async function startWalk(phase: string, off: string[]) {
  const game = await Episode.in(phase);
  game.world.options.inspirationCost = 0;
  game.set(GM, { influence: 99 });
  await game.table("setTerms", { off });
  game.world.checked = false;
  return game;
}
