/** How a Conflict ends. No other rule of the Conflict changes an actor. */
import { ATTRIBUTES, currentLevel, named, perAttribute } from "../person";
import { total } from "./escrow";
import { actingAs, command, refusal, requirePhase, type Charge, type ConflictMove } from "./move";
import { unopposed, type Cost } from "./state";

/** Charges everyone who pays or is Taken Out. With `sign` −1, it gives all that back instead. */
function chargeAll({ conflict, person, charges }: ConflictMove, sign: 1 | -1): void {
  const actors = new Set([...conflict.costs, ...conflict.takenOut].map(({ actor }) => actor));
  for (const actor of [...actors].filter((each) => person(each))) {
    const charge: Charge = { actor };
    const cost = conflict.costs.find((each) => each.actor === actor);
    // Adding to 0 turns −0 into 0.
    if (cost) charge.influence = 0 - sign * cost.influence;
    if (cost) charge.harm = perAttribute((key) => 0 + sign * cost.harm[key]);
    if (conflict.takenOut.some((each) => each.actor === actor)) charge.flags = { takenOut: sign > 0 };
    charges.push(charge);
  }
}

/** Charges the escrow, as far as each person can still pay it. Whoever fills a d4 is Taken Out (A3). */
export function settle(move: ConflictMove): void {
  const { conflict } = move;
  conflict.costs = conflict.costs.flatMap((cost): Cost[] => {
    const person = move.person(cost.actor);
    if (!person) return [];
    const room = perAttribute((key) => currentLevel(person.attributes[key]));
    const harm = perAttribute((key) => Math.min(cost.harm[key], room[key]));
    if (ATTRIBUTES.some((key) => harm[key] > 0 && harm[key] === room[key])) {
      const others = conflict.takenOut.filter(({ actor }) => actor !== cost.actor);
      conflict.takenOut = [...others, { ...named(person), byHarm: true }];
    }
    const charged = { ...named(person), influence: Math.min(cost.influence, person.influence), harm };
    return total(charged) > 0 ? [charged] : [];
  });
  chargeAll(move, 1);
  Object.assign(conflict, { phase: "settled", bids: [], beforeTie: [] });
}

function requireOpenScene(move: ConflictMove): void {
  if (move.sceneClosed) throw refusal("SceneClosed");
}

/** An unopposed declaration wins with no roll, and at no price (C17). */
function letStand({ conflict }: ConflictMove): void {
  const side = unopposed(conflict);
  if (side) Object.assign(conflict, { phase: "paying", winner: side.actor, price: 0 });
}

export const SETTLING = {
  letStand: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      requirePhase(move, "declaring");
      if (!unopposed(move.conflict)) throw refusal("NotUnopposed");
      letStand(move);
    },
  }),

  /** A winning or unopposed declaration takes someone out, and the GM marks it (A4, C17). */
  takeOut: command({
    gmOnly: true,
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { conflict } = move;
      const person = actingAs(move, actor);
      letStand(move);
      requirePhase(move, "paying", "settled");
      if (conflict.phase === "settled") requireOpenScene(move);
      if (person.takenOut || conflict.takenOut.some((each) => each.actor === actor)) {
        throw refusal("TakenOut", { name: person.name });
      }
      conflict.takenOut.push({ ...named(person), byHarm: false });
      if (conflict.phase === "settled") move.charges.push({ actor, flags: { takenOut: true } });
    },
  }),

  /** Takes off a mark that the GM made. Whoever filled a d4 stays out (A3). */
  spare: command({
    gmOnly: true,
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { conflict } = move;
      const { name } = actingAs(move, actor);
      requirePhase(move, "paying", "settled");
      const mark = conflict.takenOut.find((each) => each.actor === actor && !each.byHarm);
      if (!mark) throw refusal("NotMarked", { name });
      conflict.takenOut = conflict.takenOut.filter((each) => each !== mark);
      if (conflict.phase === "paying") return;
      requireOpenScene(move);
      move.charges.push({ actor, flags: { takenOut: false } });
    },
  }),

  /** Instead of being Taken Out, a PC sheds all Harm for one last scene (A3, A5). */
  retire: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { conflict } = move;
      const person = actingAs(move, actor);
      const { name } = person;
      requirePhase(move, "settled");
      if (person.isSetting) throw refusal("GMCannotRetire");
      if (person.retired || conflict.retired.some((each) => each.actor === actor)) {
        throw refusal("Retired", { name });
      }
      if (!conflict.takenOut.some((each) => each.actor === actor && each.byHarm)) {
        throw refusal("NoFilledDie", { name });
      }
      requireOpenScene(move);
      conflict.takenOut = conflict.takenOut.filter((each) => each.actor !== actor);
      conflict.retired.push(named(person));
      const harm = perAttribute((key) => 0 - person.attributes[key].harm);
      move.charges.push({ actor, harm, flags: { takenOut: false, retired: true, lastScene: true } });
    },
  }),

  cancel: command({
    gmOnly: true,
    anyTurn: true,
    asStored: true,
    fields: () => ({}),
    play(move) {
      requirePhase(move, "declaring", "rolling", "boosting", "paying");
      Object.assign(move.conflict, { phase: "cancelled", winner: "", costs: [], takenOut: [] });
    },
  }),

  /** Anyone may close a card on which nobody has declared, so that a stray click holds up no scene. */
  dismiss: command({
    fields: () => ({}),
    play(move) {
      requirePhase(move, "declaring");
      if (move.conflict.sides.length > 0) throw refusal("Declared");
      move.conflict.phase = "cancelled";
    },
  }),

  /** Gives back what was charged. Any other edit since then is kept. */
  undo: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      requirePhase(move, "settled");
      requireOpenScene(move);
      if (move.conflict.retired.length > 0) throw refusal("UndoAfterRetiring");
      chargeAll(move, -1);
      Object.assign(move.conflict, { phase: "cancelled", winner: "", undone: true, takenOut: [] });
    },
  }),

  /** Does nothing itself. Like any command, it moves the Conflict on if someone was edited or deleted. */
  review: command({ internal: true, anyTurn: true, fields: () => ({}), play: () => undefined }),
};
