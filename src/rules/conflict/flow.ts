/** What happens by itself: who drops out, when bidding ends, who has won. */
import { due, meansOf, harmIn, total } from "./escrow";
import type { Participant, ConflictMove, ConflictSituation } from "./move";
import { leaders, leadsAlone, priceOf, scoreOf } from "./score";
import { settle } from "./settling";
import { gmBonus, named } from "../person";
import { isOpen, unrolled, wordsOf, type Conflict, type Side, type Talent } from "./state";

/** Keeps the card's names in step with the actors, who may have been renamed, hidden or revealed. */
export function followNames({ conflict, person, npc }: ConflictSituation): void {
  const { sides, outside, beaten, costs, takenOut, retired } = conflict;
  const supporters = sides.flatMap((side) => side.supporters);
  for (const each of [sides, supporters, outside, beaten, costs, takenOut, retired].flat()) {
    each.name = person(each.actor)?.name ?? each.name;
  }
  for (const side of [...sides, ...conflict.beforeTie])
    if (side.npc) side.npcName = npc(side.npc)?.name ?? side.npcName;
}

/**
 * A side's Talents as the sheet has them now, and a deleted one as it was declared. If two have come to
 * share a scope, the first counts (C4).
 */
function currentTalents(side: Side, participant: Participant): Talent[] {
  const talents = side.talents.map(
    (declared) => participant.talents.find(({ id }) => id === declared.id) ?? declared,
  );
  return talents.filter((talent) => talent === talents.find(({ scope }) => scope === talent.scope));
}

/**
 * Whether a side's choices can still change, which ends with the round's first die (C1). A card from before
 * that rule may be in mid-roll with a side whose Attribute is filled, and that side still picks another.
 */
export function isUnfixed({ phase }: Conflict, { level, face }: Side): boolean {
  return phase === "declaring" || (phase === "rolling" && face === null && level === 0);
}

/** Gives each side its current die and Talents, and the GM her bonus, until they are fixed (C2, C4, C5). */
export function followActors({ conflict, person, options }: ConflictSituation): void {
  for (const side of conflict.sides.filter((each) => isUnfixed(conflict, each))) {
    side.supporters = side.supporters.filter(({ actor }) => person(actor));
    const participant = person(side.actor);
    if (!participant) continue;
    const levels = meansOf(conflict, participant).harm;
    const { level } = participant.attributes.spark;
    // Harm that is still in the escrow lowers the GM's bonus too.
    const spark = { level, harm: level - levels.spark };
    side.level = levels[side.attribute];
    side.talents = currentTalents(side, participant);
    side.sparkBonus = participant.isSetting ? gmBonus(spark, options.harmLowersGmBonus) : 0;
  }
}

/** Whether a side has anything left to boost with. One that hasn't has passed (C10). */
export function canBoost({ conflict, person }: ConflictSituation, side: Side): boolean {
  const participant = person(side.actor);
  return participant !== undefined && total(meansOf(conflict, participant)) > 0;
}

/** The sides for whom the Conflict waits. */
export function awaited(situation: ConflictSituation): Side[] {
  const { phase, sides, winner } = situation.conflict;
  if (phase === "paying") return sides.filter(({ actor }) => actor === winner);
  if (phase === "boosting") {
    return sides.filter((side) => !side.passed && !leadsAlone(sides, side) && canBoost(situation, side));
  }
  if (!isOpen(situation.conflict) || sides.length < 2) return [];
  // Nobody rolls first while another side has yet to pick an Attribute that has a die (C14).
  const filled = phase === "declaring" ? sides.filter(({ level }) => level === 0) : [];
  return filled.length > 0 ? filled : sides.filter(({ face }) => face === null);
}

/** Keeps the words of sides that are out of the running, for the card and the journal. */
function markBeaten({ conflict }: ConflictMove, losers: Side[]): void {
  conflict.beaten.push(...losers.map((side) => ({ ...named(side), declarations: wordsOf(side) })));
}

function awardWin({ conflict }: ConflictMove, winner: Side, price: number): void {
  Object.assign(conflict, { phase: "paying", winner: winner.actor, price });
}

/**
 * Takes sides out of the Conflict. The last one left wins, at the price of the last round in which a die was
 * rolled. Only a win before any die is free (C1, C14).
 */
export function dropOut(move: ConflictMove, leaving: Side[]): void {
  const { conflict } = move;
  const roundsRolled = conflict.phase === "declaring" ? conflict.round - 1 : conflict.round;
  if (roundsRolled > 0) markBeaten(move, leaving);
  conflict.sides = conflict.sides.filter((side) => !leaving.includes(side));
  if (conflict.phase === "paying") {
    if (!leaving.some(({ actor }) => actor === conflict.winner)) return;
    Object.assign(conflict, { phase: "boosting", winner: "", takenOut: [] });
  }
  const [last, rival] = conflict.sides;
  if (rival) return;
  if (last) awardWin(move, last, roundsRolled > 0 ? priceOf(roundsRolled) : 0);
  else if (roundsRolled > 0) settle(move);
}

/** Ends the bidding. The highest score wins, and a tie for it escalates (C11, C12). */
export function judge(move: ConflictMove): void {
  const { conflict } = move;
  const tied = leaders(conflict.sides);
  const [first, second] = tied;
  if (!first) return;
  if (!second) return awardWin(move, first, priceOf(conflict.round));

  const outscored = conflict.sides.filter((side) => !tied.includes(side));
  markBeaten(move, outscored);
  conflict.beforeTie = structuredClone(conflict.sides);
  conflict.outside = [];
  conflict.ties.push(scoreOf(first) ?? 0);
  conflict.round += 1;
  conflict.turn += 1;
  conflict.price = priceOf(conflict.round);
  conflict.phase = "declaring";
  const afresh = (): Partial<Side> => ({ ...unrolled(), supporters: [], correction: { steps: 0, bonus: 0 } });
  conflict.sides = tied.map((side) => ({ ...side, ...afresh() }));
}

/** Goes back to the bidding of the round that was just tied, if no die has been rolled since (C16). */
export function undoEscalation({ conflict }: ConflictMove): void {
  const sides = conflict.beforeTie;
  if (sides.length === 0) return;
  conflict.beaten = conflict.beaten.filter(({ actor }) => !sides.some((side) => side.actor === actor));
  conflict.ties.pop();
  conflict.round -= 1;
  conflict.turn += 1;
  Object.assign(conflict, { sides, beforeTie: [], outside: [], price: priceOf(conflict.round) });
}

/** The sides that must drop out: their actor was deleted, or they have to roll and have no die left (C14). */
function unable({ conflict, person }: ConflictSituation): Side[] {
  return conflict.sides.filter((side) => {
    const participant = person(side.actor);
    const mustRoll = side.face === null && conflict.phase !== "paying";
    return !participant || (mustRoll && harmIn(meansOf(conflict, participant)) === 0);
  });
}

/** Moves the Conflict on until it waits for someone. An actor may have been edited or deleted since the last command. */
export function advance(move: ConflictMove): void {
  const { conflict } = move;
  while (isOpen(conflict)) {
    followNames(move);
    followActors(move);
    const leaving = unable(move);
    const waiting = awaited(move).length > 0;
    if (leaving.length > 0) dropOut(move, leaving);
    else if (conflict.phase === "rolling" && !waiting) conflict.phase = "boosting";
    else if (conflict.phase === "boosting" && !waiting) judge(move);
    else if (conflict.phase === "paying" && due(move) === 0) settle(move);
    else return;
  }
}
