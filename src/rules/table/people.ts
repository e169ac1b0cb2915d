import { Refusal } from "../refusal";
import type { Belief, TableMove, Participant, TableSituation } from "./move";
import type { TablePhase } from "./state";

/** The Setting or a PC, seated or not. */
export function findPerson({ setting, pcs }: TableSituation, actor: string): Participant | undefined {
  return actor === setting.actor ? setting : pcs.find((pc) => pc.actor === actor);
}

/** Every PC on the roster who still exists, present or not. */
export function seatedPcs(situation: TableSituation): Participant[] {
  return situation.table.roster.flatMap((seat) => situation.pcs.find((pc) => pc.actor === seat.actor) ?? []);
}

/** The PCs whose players are here, even if the PC has retired or is still being made. */
export function attendingPcs(situation: TableSituation): Participant[] {
  const here = new Set(situation.table.roster.filter((seat) => seat.present).map((seat) => seat.actor));
  return seatedPcs(situation).filter((pc) => here.has(pc.actor));
}

/** The PCs in this scene. One who has retired stays for their last scene (A5). */
export function presentPcs(situation: TableSituation): Participant[] {
  return attendingPcs(situation).filter((pc) => !pc.creating && (!pc.retired || pc.lastScene));
}

/** Everyone in this scene, the GM first. */
export function presentPeople(situation: TableSituation): Participant[] {
  return [situation.setting, ...presentPcs(situation)];
}

export function isPresent(situation: TableSituation, actor: string): boolean {
  return presentPeople(situation).some((person) => person.actor === actor);
}

/** Whether someone has a share in this scene's Closing. Once it has been undone, that is whoever was there. */
export function sharesClosing(situation: TableSituation, actor: string): boolean {
  return situation.table.reopened?.present.includes(actor) ?? isPresent(situation, actor);
}

/** The sender's own person: the Setting, for a GM who has no PC. */
export function ownPerson(move: TableMove): Participant {
  const pcs = [...presentPcs(move), ...attendingPcs(move)];
  return pcs.find(({ actor }) => (move.isGM ? actor === move.character : move.plays(actor))) ?? move.setting;
}

export function tokensOf(person: Participant): number {
  return person.beliefs.filter((belief) => belief.token).length;
}

export function requirePerson(situation: TableSituation, actor: string): Participant {
  const person = findPerson(situation, actor);
  if (!person) throw new Refusal("Table.Refusal.NoSuchPerson");
  return person;
}

export function requireBelief(person: Participant, id: string): Belief {
  const belief = person.beliefs.find((each) => each.id === id);
  if (!belief) throw new Refusal("Table.Refusal.NoSuchBelief", { name: person.name });
  return belief;
}

/** The person for whom the sender acts. The GM may act for anyone. */
export function actingAs(move: TableMove, actor: string): Participant {
  const person = requirePerson(move, actor);
  if (!move.isGM && !move.plays(actor)) throw new Refusal("Table.Refusal.NotYours", { name: person.name });
  return person;
}

export function requireGM(move: TableMove): void {
  if (!move.isGM) throw new Refusal("Table.Refusal.GMOnly");
}

/** For the steps that anyone who is here may take for all. */
export function requireAtTable(move: TableMove): void {
  if (!move.isGM && !attendingPcs(move).some((pc) => move.plays(pc.actor))) {
    throw new Refusal("Table.Refusal.NotAtTable");
  }
}

export function requirePhase({ table }: TableSituation, ...phases: TablePhase[]): void {
  if (!phases.includes(table.phase)) throw new Refusal("Table.Refusal.WrongPhase");
}

/** An open Conflict has Influence and Harm in escrow, so nothing else may move them. */
export function requireNoConflict(situation: TableSituation): void {
  if (situation.conflictOpen) throw new Refusal("Table.Refusal.ConflictOpen");
}
