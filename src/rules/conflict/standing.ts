/** Standing bids (C18). Each is played as the commands that its maker would have sent by hand. */
import type { CommandOf } from "../command";
import { LIMITS } from "../limits";
import { ATTRIBUTES } from "../person";
import { requireOn } from "../terms";
import type { BIDDING } from "./bidding";
import { due, meansOf } from "./escrow";
import { awaited } from "./flow";
import { actingAs, command, refusal, requirePhase, requireSide, type ConflictMove } from "./move";
import { neededToLead } from "./score";
import { dropStandingBid, standingBidOf, type Amount, type Side, type StandingBid } from "./state";

type ByHand = CommandOf<typeof BIDDING>;

export const STANDING = {
  /** Leaves a standing bid, in the place of any earlier one. It holds through escalations. */
  standingBid: command({
    anyTurn: true,
    fields: (is) => ({
      actor: is.reference,
      influence: is.between(0, LIMITS.list),
      pay: is.optional(is.oneOf(["", "influence", ...ATTRIBUTES])),
    }),
    play(move, { actor, influence, pay = "" }) {
      const person = actingAs(move, actor);
      requirePhase(move, "declaring", "rolling", "boosting", "paying");
      const side = requireSide(move, person);
      if (pay && pay !== "influence") requireOn(person, pay);
      dropStandingBid(move.conflict, actor);
      move.conflict.standing.push({ actor, influence, pay });
      // Someone who has passed may still boost while the bidding is open.
      if (move.conflict.phase === "boosting") side.passed = false;
    },
  }),

  withdrawBid: command({
    anyTurn: true,
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { name } = actingAs(move, actor);
      requirePhase(move, "declaring", "rolling", "boosting", "paying");
      if (!standingBidOf(move.conflict, actor)) throw refusal("NoStandingBid", { name });
      dropStandingBid(move.conflict, actor);
    },
  }),
};

/** Takes the lead, or else passes: a bid that can't lead spends nothing. */
function raise({ conflict }: ConflictMove, side: Side, bid: StandingBid, means: Amount): ByHand[] {
  const { actor } = side;
  const needed = neededToLead(conflict.sides, side);
  if (needed > Math.min(bid.influence, means.influence)) return [{ type: "pass", actor }];
  bid.influence -= needed;
  return Array.from({ length: needed }, () => ({ type: "boost", actor, with: "influence" }));
}

/** If the whole price can't be paid in the way that the bid names, the winner pays by hand. */
function payment(move: ConflictMove, { actor, pay }: StandingBid, means: Amount): ByHand[] {
  const price = due(move);
  if (pay === "influence") return price <= means.influence ? [{ type: "pay", actor, influence: price }] : [];
  return pay && price <= means.harm[pay] ? [{ type: "pay", actor, harm: { [pay]: price } }] : [];
}

/** The commands of the first side that the Conflict waits for and that has a standing bid. */
export function takeStandingTurn(move: ConflictMove): ByHand[] {
  const { conflict } = move;
  if (conflict.phase !== "boosting" && conflict.phase !== "paying") return [];
  for (const side of awaited(move)) {
    const bid = standingBidOf(conflict, side.actor);
    const person = move.person(side.actor);
    if (!bid || !person) continue;
    const means = meansOf(conflict, person);
    return conflict.phase === "paying" ? payment(move, bid, means) : raise(move, side, bid, means);
  }
  return [];
}
