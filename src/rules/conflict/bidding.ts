import { perAttribute, type Attribute, type PerAttribute } from "../person";
import { commit, due, total } from "./escrow";
import { judge } from "./flow";
import { actingAs, refusal, requireGM, requirePhase, requireSide, type Move } from "./move";
import { boostCount } from "./score";
import { settle } from "./settling";
import { nothing, unrolled } from "./state";

export interface Boost {
  actor: string;
  with: "influence" | "harm";
  /** The one that was rolled, unless given. */
  attribute?: Attribute;
  /** Which of this side's boosts the sender means, counting from 1, so that two clicks can't pay twice. */
  nth?: number;
}

/** 1 Influence for +1, or 1 Harm for +2. Everyone may then answer again (C9, C10). */
export function boost(move: Move, command: Boost): void {
  const person = actingAs(move, command.actor);
  requirePhase(move, "boosting");
  const side = requireSide(move, person);
  if (command.nth !== undefined && command.nth !== boostCount(side) + 1) throw refusal("AlreadyBoosted");

  const amount = nothing();
  if (command.with === "influence") amount.influence = 1;
  else amount.harm[command.attribute ?? side.attribute] = 1;
  commit(move, person, amount);
  side.boosts[command.with] += 1;
  for (const each of move.conflict.sides) each.passed = false;
}

export function pass(move: Move, { actor }: { actor: string }): void {
  const person = actingAs(move, actor);
  requirePhase(move, "boosting");
  const side = requireSide(move, person);
  if (side.passed) throw refusal("AlreadyPassed", { name: person.name });
  side.passed = true;
}

export function endBidding(move: Move): void {
  requireGM(move);
  requirePhase(move, "boosting");
  judge(move);
}

/** Picks up this round's dice, so that declarations can change again (C1). */
export function reopen(move: Move): void {
  const { conflict } = move;
  requireGM(move);
  requirePhase(move, "rolling", "boosting", "paying");
  if (conflict.sides.some((side) => boostCount(side) > 0)) throw refusal("Boosted");
  if (conflict.sides.length < 2) throw refusal("NeedsTwo");
  for (const side of conflict.sides) Object.assign(side, unrolled());
  Object.assign(conflict, { phase: "declaring", winner: "", turn: conflict.turn + 1, takenOut: [] });
}

export interface Payment {
  actor: string;
  influence?: number;
  harm?: Partial<PerAttribute<number>>;
}

/** Any mix of Influence and Harm pays the price, exactly (C11, C13). */
export function pay(move: Move, command: Payment): void {
  const person = actingAs(move, command.actor);
  requirePhase(move, "paying");
  if (person.actor !== move.conflict.winner) throw refusal("NotTheWinner", { name: person.name });
  const amount = { influence: command.influence ?? 0, harm: perAttribute((key) => command.harm?.[key] ?? 0) };
  if (total(amount) !== due(move)) throw refusal("WrongAmount", { due: due(move), given: total(amount) });
  commit(move, person, amount);
  settle(move);
}
