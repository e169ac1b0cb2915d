import { ATTRIBUTES, perAttribute } from "../person";
import { commit, due, refund, total } from "./escrow";
import { judge, undoEscalation } from "./flow";
import { actingAs, command, refusal, requirePhase, requireSide } from "./move";
import { boostCount } from "./score";
import { settle } from "./settling";
import { dropStandingBid, noAmount, sideOf, unrolled } from "./state";

export const BIDDING = {
  /** 1 Influence for +1, or 1 Harm for +2. Everyone may then answer again (C9, C10). */
  boost: command({
    fields: (is) => ({
      actor: is.reference,
      with: is.oneOf(["influence", "harm"]),
      /** The one that was rolled, unless given. */
      attribute: is.optional(is.oneOf(ATTRIBUTES)),
      /** Which of this side's boosts the sender means, counting from 1, so that two clicks can't pay twice. */
      nth: is.optional(is.count),
    }),
    play(move, given) {
      const person = actingAs(move, given.actor);
      requirePhase(move, "boosting");
      const side = requireSide(move, person);
      if (given.nth !== undefined && given.nth !== boostCount(side) + 1) throw refusal("AlreadyBoosted");

      const amount = noAmount();
      const spent = given.with === "influence" ? "influence" : (given.attribute ?? side.attribute);
      if (spent === "influence") amount.influence = 1;
      else amount.harm[spent] = 1;
      commit(move, person, amount);
      side.boosts[given.with] += 1;
      move.conflict.bids.push({ actor: person.actor, with: spent });
      for (const each of move.conflict.sides) each.passed = false;
    },
  }),

  /** Takes back someone's last boost, even one that has just decided or tied the round (C16). */
  takeBack: command({
    fields: (is) => ({
      actor: is.reference,
      /** Which of this side's boosts the sender means, so that two clicks can't take back two. */
      nth: is.optional(is.count),
    }),
    play(move, { actor, nth }) {
      const { conflict } = move;
      const person = actingAs(move, actor);
      requirePhase(move, "declaring", "rolling", "boosting", "paying");
      const bid = conflict.bids.findLast((each) => each.actor === actor);
      if (!bid) throw refusal("NoBoost", { name: person.name });
      if (bid !== conflict.bids.at(-1) && !move.isGM) throw refusal("Answered");
      undoEscalation(move);
      const side = requireSide(move, person);
      if (nth !== undefined && nth !== boostCount(side)) throw refusal("AlreadyTakenBack");

      conflict.bids = conflict.bids.filter((each) => each !== bid);
      refund(conflict, bid);
      // Otherwise their standing bid would make the same boost again at once.
      dropStandingBid(conflict, actor);
      side.boosts[bid.with === "influence" ? "influence" : "harm"] -= 1;
      for (const each of conflict.sides) each.passed = false;
      if (conflict.sides.length > 1) Object.assign(conflict, { phase: "boosting", winner: "", takenOut: [] });
    },
  }),

  pass: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const person = actingAs(move, actor);
      requirePhase(move, "boosting");
      const side = requireSide(move, person);
      if (side.passed) throw refusal("AlreadyPassed", { name: person.name });
      side.passed = true;
    },
  }),

  endBidding: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      requirePhase(move, "boosting");
      judge(move);
    },
  }),

  /** Throws away this round's rolls, so that declarations can change again (C1). */
  reopen: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      const { conflict } = move;
      requirePhase(move, "rolling", "boosting", "paying");
      if (conflict.sides.some((side) => boostCount(side) > 0)) throw refusal("Boosted");
      const { round, sides } = conflict;
      if (round > 1 && sides.length < 2) throw refusal("NeedsTwo");
      // Whoever conceded round 1 may declare again, and this round's words are no longer fixed.
      if (round === 1) conflict.beaten = [];
      conflict.reworded = conflict.reworded.filter(
        ({ actor, index }) => round > 1 && sideOf(conflict, actor)?.declarations[index]?.round !== round,
      );
      for (const side of sides) Object.assign(side, unrolled());
      Object.assign(conflict, { phase: "declaring", winner: "", turn: conflict.turn + 1, takenOut: [] });
    },
  }),

  /** Any mix of Influence and Harm pays the price, exactly (C11, C13). */
  pay: command({
    fields: (is) => ({
      actor: is.reference,
      influence: is.optional(is.count),
      harm: is.optional(is.only(perAttribute(() => is.optional(is.count)))),
    }),
    play(move, given) {
      const person = actingAs(move, given.actor);
      requirePhase(move, "paying");
      if (person.actor !== move.conflict.winner) throw refusal("NotTheWinner", { name: person.name });
      const amount = { influence: given.influence ?? 0, harm: perAttribute((key) => given.harm?.[key] ?? 0) };
      if (total(amount) !== due(move)) throw refusal("WrongAmount", { due: due(move), given: total(amount) });
      commit(move, person, amount);
      settle(move);
    },
  }),
};
