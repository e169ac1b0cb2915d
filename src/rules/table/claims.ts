import { Refusal } from "../refusal";
import { command, type Belief, type TableMove, type Participant, type TableSituation } from "./move";
import { named } from "../person";
import { actingAs, findPerson, requireBelief, requirePhase, sharesClosing } from "./people";
import type { SceneRecord } from "./records";
import { VERDICTS, type Claim } from "./state";

/** Copies of an actor share item ids, so it takes both to name a Belief. */
interface BeliefOf {
  actor: string;
  belief: string;
}

export function findClaim({ table }: TableSituation, { actor, belief }: BeliefOf): Claim | undefined {
  return table.scene.claims.find((each) => each.actor === actor && each.belief === belief);
}

/** The Beliefs whose tokens this person takes if the scene ends now. */
export function upheldClaims(situation: TableSituation, person: Participant): Belief[] {
  return person.beliefs.filter(
    ({ id, token }) =>
      token && findClaim(situation, { actor: person.actor, belief: id })?.objectors.length === 0,
  );
}

/** Those Beliefs, as the scene's record keeps them. */
export function claimRecords(situation: TableSituation, person: Participant): SceneRecord["claims"] {
  return upheldClaims(situation, person).map(({ id, wording }) => {
    const how = findClaim(situation, { actor: person.actor, belief: id })?.how;
    return { ...named(person), belief: id, wording, ...(how && { how }) };
  });
}

/** The claims that pay nothing if the scene ends now. */
export function unpaidClaims(situation: TableSituation): SceneRecord["claims"] {
  const pays = ({ actor, belief }: Claim): boolean => {
    const person = findPerson(situation, actor);
    return person !== undefined && upheldClaims(situation, person).some(({ id }) => id === belief);
  };
  return situation.table.scene.claims
    .filter((claim) => !pays(claim))
    .map(({ actor, name, belief, wording, how }) => ({ actor, name, belief, wording, ...(how && { how }) }));
}

/** The person for whom the sender acts, who must have a share in this Closing. */
function inClosingAs(move: TableMove, actor: string): Participant {
  const person = actingAs(move, actor);
  if (!sharesClosing(move, actor)) throw new Refusal("Table.Refusal.Absent", { name: person.name });
  return person;
}

function setDone({ table: { scene } }: TableMove, actor: string, done: boolean): void {
  scene.done = scene.done.filter((each) => each !== actor);
  if (done) scene.done.push(actor);
}

function requireClaim(move: TableMove, belief: BeliefOf): Claim {
  requirePhase(move, "closing");
  const found = findClaim(move, belief);
  if (!found) throw new Refusal("Table.Refusal.NoSuchClaim");
  return found;
}

export const CLAIMS = {
  /** Claims a Belief that was confirmed or refuted (E6). It pays when the scene ends. A repeat can say which. */
  claim: command({
    sceneBound: true,
    fields: (is) => ({ actor: is.reference, belief: is.reference, how: is.optional(is.oneOf(VERDICTS)) }),
    play(move, given) {
      const person = inClosingAs(move, given.actor);
      requirePhase(move, "closing");
      const { id, wording, token } = requireBelief(person, given.belief);
      if (!token) throw new Refusal("Table.Refusal.NoToken");
      const made = findClaim(move, given);
      if (made) {
        made.how = given.how ?? made.how;
        return;
      }
      move.table.scene.claims.push({
        ...named(person),
        belief: id,
        wording,
        how: given.how ?? "",
        objectors: [],
      });
      setDone(move, person.actor, false);
    },
  }),

  /** Says that someone has finished claiming (E12). It binds nobody. */
  done: command({
    sceneBound: true,
    fields: (is) => ({ actor: is.reference, done: is.optional(is.flag) }),
    play(move, { actor, done = true }) {
      inClosingAs(move, actor);
      requirePhase(move, "closing");
      setDone(move, actor, done);
    },
  }),

  unclaim: command({
    sceneBound: true,
    fields: (is) => ({ actor: is.reference, belief: is.reference }),
    play(move, given) {
      actingAs(move, given.actor);
      requirePhase(move, "closing");
      const dropped = findClaim(move, given);
      // Otherwise, claiming anew would be a way to shake off an objection.
      if (dropped?.objectors.length && !move.isGM) throw new Refusal("Table.Refusal.Objected");
      move.table.scene.claims = move.table.scene.claims.filter((each) => each !== dropped);
    },
  }),

  /** Anyone present may object, and the claim then pays nothing. */
  object: command({
    sceneBound: true,
    fields: (is) => ({ actor: is.reference, belief: is.reference, by: is.reference }),
    play(move, given) {
      const objector = inClosingAs(move, given.by);
      const { objectors } = requireClaim(move, given);
      if (!objectors.some((each) => each.actor === given.by)) objectors.push(named(objector));
    },
  }),

  /** Withdraws an objection. The GM can do so for anyone, even for a deleted PC. */
  allow: command({
    sceneBound: true,
    fields: (is) => ({ actor: is.reference, belief: is.reference, by: is.reference }),
    play(move, given) {
      if (!move.isGM) actingAs(move, given.by);
      const found = requireClaim(move, given);
      found.objectors = found.objectors.filter((each) => each.actor !== given.by);
    },
  }),
};
