import { ATTRIBUTES, BELIEFS_PER_PERSON, currentLevel, named } from "../person";
import { Refusal } from "../refusal";
import { claimRecords, unpaidClaims, upheldClaims } from "./claims";
import { rollFraming } from "./framing";
import { healable, healId, settledHeal, withoutLapsedHeals } from "./healing";
import {
  command,
  type TableChange,
  type TableMove,
  type Participant,
  type PersonChange,
  type TableSituation,
} from "./move";
import { owe } from "./owed";
import {
  findPerson,
  presentPeople,
  requireNoConflict,
  requirePerson,
  requirePhase,
  seatedPcs,
  sharesClosing,
  tokensOf,
} from "./people";
import type { SceneRecord } from "./records";
import { stageRecord } from "./stage";
import { newScene, PARTS, type Owed, type Payout, type Reopened, type Scene } from "./state";

/** Whom a Closing may concern: the table, and anyone who earned something before they were taken off it. */
function peopleIn(situation: TableSituation): Participant[] {
  const { scene, reopened } = situation.table;
  const earners = [...scene.claims.map(({ actor }) => actor), ...(reopened?.present ?? [])];
  const others = earners.flatMap((actor) => findPerson(situation, actor) ?? []);
  return [...new Set([situation.setting, ...seatedPcs(situation), ...others])];
}

function keptHealing({ table }: TableSituation, person: Participant): boolean {
  return table.reopened?.kept.some(({ actor, healing }) => actor === person.actor && healing) ?? false;
}

/** What ending the scene now would do to each person (E6–E8). */
export function payouts(situation: TableSituation): Payout[] {
  const people = peopleIn(situation);
  const emptied = people.filter((person) => {
    const claimed = upheldClaims(situation, person).length;
    return claimed > 0 && claimed === tokensOf(person);
  });
  // A Refresh needs three Beliefs. Someone with fewer gets their tokens back, but nobody else gains.
  const refreshes = emptied.filter(({ beliefs }) => beliefs.length >= BELIEFS_PER_PERSON);
  return people.map((person) => {
    const present = sharesClosing(situation, person.actor);
    const taken = upheldClaims(situation, person).map((belief) => belief.id);
    const refreshed = refreshes.includes(person);
    const shared = present ? refreshes.filter((other) => other !== person).length : 0;
    return {
      ...named(person),
      influence: taken.length + shared,
      taken,
      refilled: emptied.includes(person) ? person.beliefs.map((belief) => belief.id) : [],
      refreshed,
      healed: (present && !keptHealing(situation, person) && settledHeal(situation, person)) || "",
      wasTakenOut: person.takenOut,
      wasLastScene: present && person.lastScene,
    };
  });
}

/** The changes that apply a payout (`sign` 1) or take it back (−1). */
function changesOf(payout: Payout, sign: 1 | -1): TableChange[] {
  const { actor, taken, refilled } = payout;
  const undoing = sign < 0;
  const change: Omit<PersonChange, "type" | "actor"> = {};
  if (payout.influence) change.influence = sign * payout.influence;
  if (payout.healed) change.harm = { [payout.healed]: -sign };
  if (payout.wasTakenOut) change.flags = { takenOut: undoing };
  if (payout.wasLastScene) change.flags = { ...change.flags, lastScene: undoing };

  // A token that is taken and refilled in the same Closing needs no write.
  const emptied = taken.filter((belief) => !refilled.includes(belief));
  const filled = refilled.filter((belief) => !taken.includes(belief));
  return [
    ...(Object.keys(change).length > 0 ? [{ type: "person", actor, ...change } as const] : []),
    ...emptied.map((belief): TableChange => ({ type: "token", actor, belief, token: undoing })),
    ...filled.map((belief): TableChange => ({ type: "token", actor, belief, token: !undoing })),
  ];
}

/** The part of a payout that an undo can't take back from this person as they are now. */
function keptBy(person: Participant, { actor, influence, healed }: Payout): Reopened["kept"][number] {
  return {
    actor,
    influence: Math.max(0, influence - person.influence),
    healing: ATTRIBUTES.some((key) => key === healed && currentLevel(person.attributes[key]) === 0),
  };
}

/** A payout without the Influence that its person kept when this Closing was undone. */
function stillDue({ table }: TableSituation, payout: Payout): Payout {
  const kept = table.reopened?.kept.find(({ actor }) => actor === payout.actor)?.influence ?? 0;
  return { ...payout, influence: Math.max(0, payout.influence - kept) };
}

function sceneRecord(situation: TableSituation, paid: Payout[]): SceneRecord {
  const { number, platform, tilt, question, answer } = situation.table.scene;
  const unpaid = unpaidClaims(situation);
  const people = paid.flatMap((payout) => {
    const person = findPerson(situation, payout.actor);
    return person ? [{ person, payout }] : [];
  });
  return {
    kind: "scene",
    episode: situation.table.episode,
    number,
    platform,
    tilt,
    question,
    ...(answer.text && { answer }),
    ...stageRecord(situation),
    conflicts: situation.conflicts,
    claims: people.flatMap(({ person }) => claimRecords(situation, person)),
    ...(unpaid.length > 0 && { unpaid }),
    refreshed: paid.filter((payout) => payout.refreshed).map(named),
    retired: paid.filter((payout) => payout.wasLastScene).map(named),
    influence: people
      .filter(({ person, payout }) => sharesClosing(situation, person.actor) || payout.influence > 0)
      .map(({ person, payout }) => ({
        ...named(person),
        influence: person.influence + stillDue(situation, payout).influence,
      })),
  };
}

/** Owes a choice to whoever has yet to say which Harm goes. Returns the earlier choices that lapse. */
function oweHealing(move: TableMove, closing: string, present: Participant[]): Owed[] {
  const earlier = [...move.table.owed];
  for (const person of present) {
    const mustChoose =
      healable(person).length > 0 && !settledHeal(move, person) && !keptHealing(move, person);
    if (mustChoose) owe(move, person, "heal", healId(closing, person.actor));
  }
  move.table.owed = withoutLapsedHeals(move, move.changes);
  return earlier.filter((choice) => !move.table.owed.includes(choice));
}

/** Whether anything was written, claimed or played in a scene. */
export function holdsAnything(scene: Scene): boolean {
  return (
    [...PARTS, "answer" as const].some((part) => scene[part].text) ||
    scene.claims.length > 0 ||
    scene.heals.length > 0 ||
    scene.conflicts.some(({ inScene }) => inScene)
  );
}

/** Whether something would be lost unless this scene is ended. */
export function sceneIsOpen({ table: { scene, reopened } }: TableSituation): boolean {
  return reopened !== null || holdsAnything(scene);
}

/** Pays the tokens and Refreshes, heals, records the scene and opens the next one. */
export function endScene(move: TableMove): void {
  const isLate = move.table.phase === "reflecting" && sceneIsOpen(move);
  if (!isLate) requirePhase(move, "closing");
  requireNoConflict(move);
  const { table } = move;
  const { scene, reopened } = table;
  const id = move.newId();
  const paid = payouts(move);
  const record = sceneRecord(move, paid);
  move.changes.push(
    ...paid.flatMap((payout) => changesOf(stillDue(move, payout), 1)),
    { type: "record", id, record },
    { type: "notice", id, notice: { kind: "closed", record, payouts: paid } },
  );
  const present = peopleIn(move).filter(({ actor }) => sharesClosing(move, actor));
  const lapsed = oweHealing(move, id, present);
  table.lastClosing = { id, scene, payouts: paid, present: present.map(({ actor }) => actor), lapsed };
  table.scene = { ...(reopened?.next ?? newScene(0)), number: scene.number + 1, serial: scene.serial + 1 };
  table.reopened = null;
  table.closings += 1;
  if (!isLate) table.phase = reopened?.nextIsUnderWay ? "collaborating" : "framing";
}

export const CLOSING = {
  /** With `roll`, the dice for the next scene fall at once. */
  endScene: command({
    gmOnly: true,
    sceneBound: true,
    fields: (is) => ({ roll: is.optional(is.flag) }),
    play(move, { roll }) {
      endScene(move);
      const { phase, scene } = move.table;
      if (roll && phase === "framing" && scene.order.length === 0) rollFraming(move);
    },
  }),

  /** Puts the table back in the last Closing, claims and all, and keeps what was written or edited since. */
  undoClosing: command({
    gmOnly: true,
    sceneBound: true,
    fields: () => ({}),
    play(move) {
      const { table } = move;
      const last = table.lastClosing;
      if (!last) throw new Refusal("Table.Refusal.NothingToUndo");
      requireNoConflict(move);
      if (move.conflicts.length > 0) throw new Refusal("Table.Refusal.ConflictSince");
      const remaining = last.payouts.filter((payout) => findPerson(move, payout.actor));
      move.changes.push(...remaining.flatMap((payout) => changesOf(payout, -1)));
      move.changes.push({ type: "retract", id: last.id, episode: table.episode });
      table.owed = [...table.owed.filter((each) => each.id !== healId(last.id, each.actor)), ...last.lapsed];
      table.reopened = {
        present: last.present.length > 0 ? last.present : presentPeople(move).map(({ actor }) => actor),
        kept: remaining.map((payout) => keptBy(requirePerson(move, payout.actor), payout)),
        next: table.scene,
        nextIsUnderWay: table.phase === "collaborating" || table.phase === "closing",
      };
      table.scene = last.scene;
      table.lastClosing = null;
      table.closings -= 1;
      table.phase = "closing";
    },
  }),
};
